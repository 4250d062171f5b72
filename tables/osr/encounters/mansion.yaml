# Set pieces at a mansion, for any year. The format is in docs/plots.md.
situations:
  - title: Vacant possession
    sites: [mansion]
    foes: lodger
    count: 1
    noticed: A will is being read in the library, by candlelight. Everyone wears a scarf. The gentleman by the curtains is not a relation.
    text: The old lady who asked the lodger in is dead. Once her niece signs for the house, it must leave unless she asks it afresh. It is urging her to sleep on the matter, and the lawyer has begun to yawn.
    ground: The desk is 20 ft from the door. She needs three rounds to sign, and a Persuade check each round to keep going. The lodger uses force only in the third round.
    way_round: Get her into the garden to sign (Acting against its Notice). It is put out at once, on to the same lawn, 60 ft behind you.
    leaves: Its trunk is still in the back room, full of earth, and it must have that by dawn. Behind the trunk is {loot}.
    dark: true

  - title: Mother’s orders
    sites: [mansion]
    foes: dummy
    count: 1
    noticed: Behind a bedroom door an old woman is scolding someone about the soup. The trays stacked outside go back for months.
    text: The mistress died in spring. The dummy lies in her bed, in her cap, running the house in her voice. Her devoted son has just been told that the visitors are thieves, and is loading a farm shotgun on the landing.
    ground: The landing is 40 ft long, with the son halfway. He (5 hp, AC 10, +0 to hit) fumbles for two rounds. The bed is curtained, and a coal fire burns 10 ft from it.
    way_round: Imitate her yourself, and countermand it (a difficult Acting check). He sits down and weeps between the two voices, and the dummy slips away.
    leaves: The old woman is in the toy chest, with a new will in a child’s handwriting. It leaves everything to “the little sailor”.

  - title: Compensation
    sites: [mansion]
    foes: drowned
    count: 3-5
    noticed: Three knocks at the front door. The butler stays where he is, and turns up the gramophone. Mist is coming through the letter box.
    text: This house was built with the money for flooding the valley. On the step, {n} of the drowned want the bell from their chapel, which now calls the family to dinner. The owner, aged ninety, is sitting on it with a poker.
    ground: The bell is 30 ft from the door, and takes two people and a Strength check to shift. Mist fills the hall in four rounds, then climbs one stair each round.
    way_round: Talk him off it (Persuade, or easy with History) and carry it out. They expect the bearers to bring it as far as the waterline.
    leaves: Wet on the step lies the notice to quit, never delivered. It is dated the day after the sluices closed.
    tags: [drowning, corpses]

  - title: The maze
    sites: [mansion]
    foes: werewolf
    count: 1
    noticed: Somebody in the hedge maze is calling for directions. When she stops, you can hear a wristwatch ticking, low down, on the move.
    text: A party guest is lost near the centre, and the werewolf is following her scent along every wrong turn that she took. It is five rounds behind. From the terrace, one person can see them both and shout the way, which it also hears.
    ground: The hedges are 8 ft high and the paths 4 ft wide. Forcing through takes Strength and does 1d4. She is three Intelligence checks from the gate, or two with a guide.
    way_round: Have her drop her coat and climb on top of the hedge (an easy Persuade check). She must lie there until dawn, and it starts on the terrace.
    leaves: She gave that watch to the host for their anniversary. The gardener’s hut at the centre holds {loot}.
    dark: true
    cramped: true
    tags: [animals, teeth]

  - title: Unbroken circle
    sites: [mansion]
    foes: possessed
    count: 1
    noticed: Four people sit holding hands round a table. One whispers, “Could somebody please take over? I have cramp.” Their chairs are off the floor.
    text: The séance worked. The possessed is the medium’s own niece, and must keep its seat while the hands stay joined. It is squeezing. The colonel on its left has two broken fingers, and will let go in three rounds.
    ground: The table is 6 ft across. Swapping in takes a Dexterity check, or the circle breaks. Its neighbours each make a save every round or take 1 damage. Sitters can try driving it out.
    way_round: Bind the sitters’ wrists together with curtain cords (Repair or Medicine) and go for a priest. They have an hour, and will not forgive it.
    leaves: The planchette has written a name forty times. The same name is on a bricked-up door in the cellar.
    dark: true
    tags: [body horror]

  - title: Telling the bees
    sites: [mansion]
    foes: masked killer
    count: 1
    noticed: Black ribbon is tied round every hive in the walled garden. A big man goes from one to the next, knocking, and bending to whisper.
    text: The masked killer is telling the bees who has died tonight. He will not break off unless touched. There are eight hives and he takes a round at each. The key to the estate gates hangs inside the last one.
    ground: The hives stand 10 ft apart, inside 12 ft walls with one door. Opening one does 1d4 in stings, unless smoked. His lit smoker and paraffin, behind him, make a petrol bomb.
    way_round: Go over the far wall (Climb) and take the key with Sneak against his Notice. Anyone stung needs a Willpower check to keep quiet.
    leaves: He told them one name too many, and it belongs to someone still alive. The potting shed holds {loot}.
    tags: [insects, fire]

  - title: Dress rehearsal
    sites: [mansion]
    foes: cultist
    count: 4-6
    noticed: “Oh good, you’re the stand-ins,” says a woman with pins in her mouth. “Which of you doesn’t mind lying down?”
    text: In the ballroom, {foes} are walking through midnight’s ceremony with a wooden spoon for the knife. They take the survivors for hired help. Playing along reveals the whole rite, but in the fifth round the real stand-ins ring the doorbell.
    ground: The altar is a billiard table, 40 ft from the French windows. Its straps are real, and take Sleight or a difficult Strength check. A trodden hem floors a cultist for a round.
    way_round: Plead a bad back and offer to hold the script (Acting), then leave with it. They move the ceremony an hour earlier.
    leaves: The rite fails if anyone speaks during the third verse. The guest of honour is in the ice house, with {loot}.

  - title: Strict tempo
    sites: [mansion]
    foes: walking corpse
    count: 6
    noticed: "Plaster sifts from the dining room ceiling in threes: one heavy, two light. Upstairs, a pianola is playing a waltz."
    text: The family vault has emptied for the Saturday dance. Six walking corpses revolve in couples over a floor that is mostly dry rot. The only way to the east wing is across it. They cut in on anyone without a partner.
    ground: The floor is 50 ft across, and bears two more people. Waltzing over takes a Dexterity check from each partner. A third person drops everyone 12 ft (1d6), pianola and all.
    way_round: Edge along the ledge outside the windows (Climb), carrying nothing that needs a hand. A slip ends in the roses, for 1d4.
    leaves: One dancer wears this year’s shoes, and is supposed to be abroad. Behind the pianola is {loot}.
    tags: [corpses]
