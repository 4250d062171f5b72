reasons:
  fork: system
  rift:
    - text: You ran back into this tower for a patient’s pills, and the lift went up by itself. Your tag says “Doctor, one. Hands cold.”
      only: {pc.background: doctor}
      weight: 3
    - text: The {job} rang you weeks ago to say that his arm had got longer. You told him to rest it. You were on your way to apologise when the rift took you.
      only: {pc.background: doctor}
      weight: 3
    - text: You were counting the injured on to a coach, and kept getting one too many. A voice behind you said, “That one is mine.”
      only: {pc.background: doctor}
      weight: 3
    - text: You once rented rooms here, and came back through the sirens for your case notes. Forty people’s worst nights are in them.
      only: {pc.background: psychiatrist}
      weight: 3
    - text: You were hired to help the staff here feel better about the closure. One man never came to his appointment. You went to find him.
      only: {pc.background: psychiatrist}
      weight: 3
    - text: You had talked a stranger into sheltering in this lobby, and promised that you could both leave whenever you liked.
      only: {pc.background: psychiatrist}
      weight: 3
    - text: Your orders were to check that this tower was empty and chalk the door. It had been chalked already, with your name.
      only: {pc.background: cop}
      weight: 3
    - text: A woman rang the station every day about her father, who works here. On the last day of the city, you finally went to look.
      only: {pc.background: cop}
      weight: 3
    - text: You held this tower’s door for the crowd when the sky split. It was very heavy, and then it held you.
      only: {pc.background: cop}
      weight: 3
    - text: An empty tower in an emptying city seemed too good to miss. Everything in your bag has been taken out, tagged and put back.
      only: {pc.background: thief}
      weight: 3
    - text: You hid a year’s takings in this tower, and came for them when the sirens began. In their place was a receipt.
      only: {pc.background: thief}
      weight: 3
    - text: You ducked in here to lose a patrol, and gave the voice in the dark a false name. Your tag has the real one.
      only: {pc.background: thief}
      weight: 3
    - text: You stepped into this tower’s doorway to get out of the falling glass. The doorway seemed thicker than most.
    - text: The last bus went without you. One lobby in the whole street was lit and swept, so you wiped your feet and went in.
    - text: You followed a cat in from the evacuation queue. You have since found its collar, neatly tagged.
      tags: [animals]
    - text: You arranged to meet someone here if the city ever fell apart. It was a joke, years ago. You came all the same.
    - text: You came in to use a telephone, and had got as far as “I’m fine, I’m just leaving.”
    - text: Your mother cleaned this tower for years, and asked you to fetch her good shoes before you left the city.
    - text: You were carrying a stranger’s suitcase to the station, and put it down in this lobby to rest your arm.
    - text: You were making for the subway, and thought that cutting through this tower would save two minutes.
  else:
    - text: You know an empty building when you see one, and this was the cleanest yet. Somebody put a blanket over you in the night, and wrote down its number.
      only: {pc.background: homeless}
      weight: 4
    - text: You heard that everything here was listed and nobody was guarding it. You have put back what you took. It made no difference.
      only: {pc.background: thief}
      weight: 4
    - text: You came for six hundred words on the end of an era. Everyone said that you should talk to the {job}, and nobody knew his first name.
      only: {pc.background: journalist}
      weight: 4
    - text: You were sent to pick up one load, and the docket only says “Contents”. You left the engine running.
      only: {pc.background: driver}
      weight: 4
    - text: Three people came here for a handover nine days ago, and none has been seen since. You said that you would look in on your way.
      only: {pc.background: police officer}
      weight: 4
    - text: You left a coat here years ago. Last week a card came, in pencil, to say that it was still being kept for you.
    - text: You only wanted to be out of {weather}. You wiped your feet, and a voice a long way off said, “Thank you.”
    - text: Your mother worked here, and her reading glasses never came home. She has been asking for them. She asks for little else now.
    - text: The {job}’s daughter is a friend of a friend. You agreed to hand him a tin of shortbread, and see how he looked.
    - text: You bought a box of oddments from here, unseen, and came to fetch it. You have the paperwork, and you believe in paperwork.
    - text: Your ride broke down within sight of the only light for miles. You told the others that you would be five minutes.
    - text: You were happy here once, for about a week. You wanted to see whether it was the place or the person.
    - text:
        fork: site
        polar-station: You are owed a winter’s pay by the people who ran this place, and came to take it in radio parts.
        else: You are owed a month’s pay by the people who ran this place, and came to take it in light fittings.
    - text: You borrowed a stepladder from the {job} four years ago. When you heard about the closure, you could not stand it any longer.
    - text:
        fork: site
        polar-station: Your lead dog came out of the snow wearing a tag marked “Not ours”. You followed its tracks to ask who had tied it.
        else: Your dog ran in ahead of you. It came out again wearing a tag marked “Not ours”, and you went in to ask who had tied it.
      tags: [animals]
    - text:
        fork: site
        polar-station: You were flown in to read the instruments for the last time. The pilot said that she could wait an hour.
        else: You were sent to read the meters for the last time. It is your final call before two weeks’ holiday.
    - text: Somebody you loved scratched two sets of initials here. You have brought a chisel, and have not decided what it is for.
    - text: You have a key to this place that you should have handed in. The reminders have been getting more disappointed.
    - text: You photograph places just before they go. In your first picture tonight, you already have something on your wrist.
    - text:
        fork: site
        polar-station: You walked out of a quarrel at the next camp, and lost the way back. You had just worked out how to say sorry.
        else: You walked out of a quarrel and kept going until {weather} began. You had just worked out how to say sorry.
    - text: Your father’s ashes were sent here by mistake, in a box of office supplies. You have been writing letters about it since the spring.

secrets:
  - text: You have been living under someone else’s name for years. The tag has your real one, so you keep it turned over.
    in: [vault]
    payoff: "{pc.first} lives under a false name. The ledger has the real one, with “calls itself {pc.last}”. {Pc.he} must own up to it before anyone can strike it out."
  - text: You signed the paper that closed this place, as a witness. You did not read it, because it was nearly lunch.
    in: [office]
    payoff: "{pc.first} signed the paper that closed this place. It lies here, with {pc.his} name underlined. The {job} goes for {pc.him} first, until {pc.he} apologises."
  - text: You stole a teaspoon from here long ago. It is in your pocket now. You have never known why you carry it.
    in: [store]
    payoff: "{pc.first} once stole a teaspoon. Its outline is chalked here, marked “Missing”. If it is handed to the {job}, he loses one {turn} to sheer relief."
  - text: The {job} once found you crying, and mended something nearby until you had finished. You never thanked him.
    in: [origin]
    payoff: "The {job} once kept {pc.first} company. A tag here reads “Hinge, nothing wrong with it.” The first time {pc.first} thanks him, he stops for one {turn} to ask if things got better."
  - text: Nobody is expecting you home. You have been inventing a partner for two years, and have grown fond of them.
    in: [safe]
    payoff: "{pc.first} invented a partner. A card here gives everyone’s next of kin, and {pc.his} line says “None (checked)”. Whoever writes their own name in gives {pc.him} +1 on one test."
  - text: When you saw the tag, you felt relieved. It is a long time since anyone wanted you to stay anywhere.
    in: [exit]
    payoff: "{pc.first} half wants to stay. A new brown work coat hangs here, in {pc.his} size. While {pc.he} wears it, the {job} will not strike {pc.him} first."
  - text: In one corner of your tag, very small, it says “Cracked”. You have an appointment that you keep putting off.
    in: [early, late]
    payoff: "{pc.first} is marked as cracked. Padding has been left here in {pc.his} name, with a note: “Get it seen to.” Worn, it cancels the next hit on {pc.him}."
  - text: When nobody was looking, you tied your tag to one of the others, hoping that they would be taken instead. It came back.
    in: [start]
    payoff: "{pc.first} tried swapping tags. A slip here names {pc.him}: “Tampers.” The first time that the {job} picks a victim, he takes the person next to {pc.him} by mistake."
  - text: You once got the {job} blamed for a window that you broke. It was stopped from his wages over seven weeks.
    in: [office, store]
    payoff: "{pc.first} let the {job} pay for a window. The pieces are here, glued together and tagged “I saw, but it had its life ahead of it.” One shard would do as a knife."
  - text: You can copy any handwriting. It has got you out of two debts and into one will.
    in: [office, vault]
    payoff: "{pc.first} is a forger. With the blank tag here, {pc.he} can label one door “Done”. The {job} is fooled, and avoids it until the next clock step."
  - text: You heard someone calling for help here a few days ago, on a crossed line. You said “Wrong number” and hung up.
    in: [hide]
    payoff: "{pc.first} hung up on a call for help. It was {clerk.first}, who knows the voice at once, and will tell the party nothing until {pc.he} admits it."
  - text: You count things when you are frightened, and always have. Tonight somebody has been finishing your numbers.
    in: [passage, early]
    payoff: "{pc.first} counts when afraid. Here a whisper joins in, and corrects {pc.him}. From now on, once per clock step, {pc.he} can count aloud to learn where the {job} is."
  - text: You put your own father in a home, and cleared his house in one afternoon. You kept nothing.
    in: [store, late]
    payoff: "{pc.first} threw out all {pc.his} father’s things. The old man’s flashlight is here, tagged “Found in a skip. Nothing wrong with it.” It works."
  - text: You have already offered to buy this place’s metal for scrap. You told the seller that the old man could be scared off.
    in: [origin]
    payoff: "{pc.first} bid for the scrap. The offer is pinned up here for all to read, with the spelling corrected. Beside it lies a length of pipe, marked “Sample”, which makes a club."
  - text: You lost a ring years ago, on purpose, and let someone search for it all night.
    in: [early, late]
    payoff: "{pc.first} threw a ring away. It is here, polished, in an envelope marked “Dropped hard”. Wearing it again gives +1 to one test. Ask the player who searched for it."
  - text: You have made up your mind that if anyone is left behind tonight, it will not be you. You have picked who.
    in: [exit, late]
    payoff: "{pc.first} has picked someone to leave behind. A slip here says “Suggested by {pc.last}”, and gives the name. Ask the player whose it is, and read it out."

entrances:
  - text: You came in for shelter two days ago, and were wrapped in brown paper. You have chewed your way out, and found a weapon in the next parcel.
  - text: You have been standing in a chalk square since yesterday, with a weapon behind your back. These are the first people you have seen move and live.
  - text: You came to fetch one of the others, and armed yourself on the way. Somebody shook your hand in the dark. You have only just noticed the tag.
  - text: You have walked out of this place nineteen times tonight, weapon in hand. This time the way out has led into this room.
  - text: A carton marked THIS WAY UP has been stood on its head. You are in it, with a weapon, and you have started kicking.
  - text: You were listed by mistake as a coat, and hung up. The loop has just broken. There was a weapon in the coat next to you.
  - text: You came in out of the cold, and have hidden all day among things already counted. You picked up a weapon, and now his total is wrong.
  - text: You came on {day-2.weekday} to fetch a parcel, and were asked to wait. You found a weapon, and waited. You would like to know if these people are the queue.
