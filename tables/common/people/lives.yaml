# What a character carries, why they came, what they hide, and how a spare joins the night.
tables:
  keepsake:
    about: [pc]
    rows:
      - text: Key to a demolished house
        only: {pc.background: homeless}
      - text: Library card, carefully kept current
        only: {pc.background: homeless}
      - text: Collar of a good dog
        only: {pc.background: homeless}
      - text: Christmas card, stamped but never posted
        only: {pc.background: homeless}
      - text: Set list from the good night
        only: {pc.background: musician}
      - text: Tuning fork in a sock
        only: {pc.background: musician}
      - text: Your only review, folded small
        only: {pc.background: musician}
      - text: Half a song on a napkin
        only: {pc.background: musician}
      - text: Locket with a stranger’s baby picture
        only: {pc.background: thief}
      - text: The first teaspoon you ever took
        only: {pc.background: thief}
      - text: One earring, impossible to sell
        only: {pc.background: thief}
      - text: Court summons with the name misspelled
        only: {pc.background: thief}
      - text: Pebble with a hole through it
        only: {pc.background: new ager}
      - text: Your birth chart, much corrected
        only: {pc.background: new ager}
      - text: Lavender in a muslin bag
        only: {pc.background: new ager}
      - text: Fortune-telling card, the Star
        only: {pc.background: new ager}
      - text: Gear knob from your first car
        only: {pc.background: driver}
      - text: Dashboard saint with no nose
        only: {pc.background: driver}
      - text: Child’s mitten, left by a passenger
        only: {pc.background: driver}
      - text: Parking ticket you mean to contest
        only: {pc.background: driver}
      - text: Your first byline, gone yellow
        only: {pc.background: journalist}
      - text: Letter from a furious reader
        only: {pc.background: journalist}
      - text: Your name in printer’s lead
        only: {pc.background: journalist}
      - text: Visiting card of a dead source
        only: {pc.background: journalist}
      - text: Essay marked “See me”
        only: {pc.background: student}
      - text: Note passed in class, still folded
        only: {pc.background: student}
      - text: Bronze medal for spelling
        only: {pc.background: student}
      - text: Timetable with Fridays inked out
        only: {pc.background: student}
      - text: Resignation letter, undated
        only: {pc.background: office worker}
      - text: Colleague’s leaving card, still unsigned
        only: {pc.background: office worker}
      - text: Chain of forty paper clips
        only: {pc.background: office worker}
      - text: Seaside postcard from your desk drawer
        only: {pc.background: office worker}
      - text: Name badge that says “Trainee”
        only: {pc.background: shop worker}
      - text: Foreign coin from the till
        only: {pc.background: shop worker}
      - text: A late customer’s last shopping list
        only: {pc.background: shop worker}
      - text: Roll of “Reduced” labels
        only: {pc.background: shop worker}
      - text: Brass clocking-in token, number 212
        only: {pc.background: factory worker}
      - text: Ball bearing, polished by your thumb
        only: {pc.background: factory worker}
      - text: Ticket for the works raffle
        only: {pc.background: factory worker}
      - text: Misshapen reject that resembles a duck
        only: {pc.background: factory worker}
      - text: Confiscated rubber spider
        only: {pc.background: teacher}
      - text: Pupil’s drawing of you, unflattering
        only: {pc.background: teacher}
      - text: Tin of gummed gold stars
        only: {pc.background: teacher}
      - text: Absence note, beautifully forged
        only: {pc.background: teacher}
      - text: Thank-you card from a widower
        only: {pc.background: medic}
      - text: Marble retrieved from a nostril
        only: {pc.background: medic}
      - text: Your first hospital name badge
        only: {pc.background: medic}
      - text: Lollipop for the next brave patient
        only: {pc.background: medic}
      - text: Commendation with the reason blacked out
        only: {pc.background: government agent}
      - text: Half of a torn postcard
        only: {pc.background: government agent}
      - text: Birthday card to your cover name
        only: {pc.background: government agent}
      - text: Matchbook from an embassy party
        only: {pc.background: government agent}
      - text: School photograph from an unsolved case
        only: {pc.background: police officer}
      - text: Your old partner’s tunic button
        only: {pc.background: police officer}
      - text: Loaded dice from your first arrest
        only: {pc.background: police officer}
      - text: Knitted bear for lost children
        only: {pc.background: police officer}
      - text: A friend’s cap badge
        only: {pc.background: soldier}
      - text: Pill bottle full of foreign sand
        only: {pc.background: soldier}
      - text: Letter from home, split at folds
        only: {pc.background: soldier}
      - text: Pack of fifty-one playing cards
        only: {pc.background: soldier}
      - text: Programme listing you as Second Villager
        only: {pc.background: actor}
      - text: False moustache in a matchbox
        only: {pc.background: actor}
      - text: Stub of lucky greasepaint
        only: {pc.background: actor}
      - text: Page of script, your line cut
        only: {pc.background: actor}

  reason:
    about: [pc]
    rows:
      - text: A man in the soup queue said that you could sleep here and nobody would move you on. He went ahead on Monday to save you a spot.
        only: {pc.background: homeless}
        weight: 3
      - text: The friend who shares your doorway took a day’s paid work here. You have been minding her blankets for nine days.
        only: {pc.background: homeless}
        weight: 3
      - text: Your post goes to the shelter, and there is never any. This morning there was a card with your full name and directions to this place.
        only: {pc.background: homeless}
        weight: 3
      - text: You were booked to play here tonight, half the fee in advance. The client asked for one tune only, repeated until told to stop.
        only: {pc.background: musician}
        weight: 3
      - text: Your drummer left with the van and all the equipment. Somebody has seen it parked near here with the doors open.
        only: {pc.background: musician}
        weight: 3
      - text: A recording made here has a voice in the background, humming a song that you have written and never played to anyone.
        only: {pc.background: musician}
        weight: 3
      - text: A buyer will pay well for one small box from this place. She described it exactly, and advised you not to shake it.
        only: {pc.background: thief}
        weight: 3
      - text: Your partner came to look this place over, rang to say that it would be easy, and has not been home since.
        only: {pc.background: thief}
        weight: 3
      - text: Last month you stole a bag with this address inside. Nothing has gone right since, and you have come to say where you buried it.
        only: {pc.background: thief}
        weight: 3
      - text: You held a pendulum over the map three times, and three times it swung away from this place. You had to see why.
        only: {pc.background: new ager}
        weight: 3
      - text: The woman who taught you to meditate wrote from here to say that she had finally stopped needing sleep. The handwriting worried you.
        only: {pc.background: new ager}
        weight: 3
      - text: Your circle agreed to meet here at dusk and sit up for the dawn. You were late, and you have not found the other six.
        only: {pc.background: new ager}
        weight: 3
      - text: You dropped a passenger here, who asked you to wait five minutes. That was two hours ago, and you want your fare.
        only: {pc.background: driver}
        weight: 3
      - text: The last delivery on your sheet is for this place. The parcel has gone in, but you cannot clock off without a signature.
        only: {pc.background: driver}
        weight: 3
      - text: You are covering this route for a driver who has never missed a day. Beside this stop he has pencilled, “Keep engine running.”
        only: {pc.background: driver}
        weight: 3
      - text: Three death notices came in this week, all posted from here, all in one hand. Two of the people were still alive at the time.
        only: {pc.background: journalist}
        weight: 3
      - text: Your editor killed a harmless paragraph about this place and then bought you lunch. He has never bought anyone lunch.
        only: {pc.background: journalist}
        weight: 3
      - text: You inherited a colleague’s desk and her appointments diary. Every page is blank after tonight’s, which says to come here.
        only: {pc.background: journalist}
        weight: 3
      - text: Your local history project is due in the morning. You picked this place because nobody else had, and you have not written a word.
        only: {pc.background: student}
        weight: 3
      - text: The others dared you to stay here until midnight and promised to wait nearby. You heard them leave, rather fast.
        only: {pc.background: student}
        weight: 3
      - text: A classmate borrowed all your notes and then stopped coming in. Her mother says that she spends her evenings here now.
        only: {pc.background: student}
        weight: 3
      - text: Your firm has paid an invoice from this address every month for eleven years. Nobody can tell you what for, and the audit is tomorrow.
        only: {pc.background: office worker}
        weight: 3
      - text: You put a confidential letter in the wrong envelope, and it came here. If you get it back tonight, nobody need know.
        only: {pc.background: office worker}
        weight: 3
      - text: Your manager rang from here and asked you to bring the spare keys at once. She called you by your first name, and said please.
        only: {pc.background: office worker}
        weight: 3
      - text: A customer from here has bought all your salt every Friday since spring. This week he did not come, and you thought someone should look in.
        only: {pc.background: shop worker}
        weight: 3
      - text: You gave a woman far too much change, and it comes out of your wages. She mentioned that she was on her way here.
        only: {pc.background: shop worker}
        weight: 3
      - text: The owner sent you to collect on an overdue account. The last assistant who was sent here gave notice by post.
        only: {pc.background: shop worker}
        weight: 3
      - text: The man at the next bench took extra night work here. His card is still being punched each morning, but you have not seen him.
        only: {pc.background: factory worker}
        weight: 3
      - text: Your shift took up a collection for a workmate who left suddenly. You drew the job of delivering it, and this is her forwarding address.
        only: {pc.background: factory worker}
        weight: 3
      - text: For months you have made one odd part for one customer. With the line stopped for the week, you have come to see what it fits.
        only: {pc.background: factory worker}
        weight: 3
      - text: You asked the class to draw somewhere they had dreamed about. Four of them drew this place, from the same angle.
        only: {pc.background: teacher}
        weight: 3
      - text: A pupil has been absent for three weeks. The notes are all signed by her father, and the last one asks you to come here.
        only: {pc.background: teacher}
        weight: 3
      - text: You are supposed to bring thirty children past here on an outing next week. Someone has to walk the route first.
        only: {pc.background: teacher}
        weight: 3
      - text: A patient walked out before the test results came back. You have read them twice, and this is the only address on the form.
        only: {pc.background: medic}
        weight: 3
      - text: Someone rang from here to ask how long a person can go without a pulse. They said that it was for a crossword.
        only: {pc.background: medic}
        weight: 3
      - text: An old colleague asked you to come here for a second opinion, off the record, and to wear clothes that you could throw away.
        only: {pc.background: medic}
        weight: 3
      - text: The file on this place has been signed out for twenty years to someone who never worked for your department. You have come to close it.
        only: {pc.background: government agent}
        weight: 3
      - text: Your contact missed two meetings. The arrangement for a third is here, tonight, and neither of you ever expected to use it.
        only: {pc.background: government agent}
        weight: 3
      - text: Your orders are to come here, count the people, and count them again an hour later. You are to report any difference.
        only: {pc.background: government agent}
        weight: 3
      - text: A neighbour who complains about the noise from here every night has rung to complain that it has stopped. You said you would look.
        only: {pc.background: police officer}
        weight: 3
      - text: Five people reported missing this year had nothing in common except a visit here. Your sergeant calls it coincidence, so you came in your own time.
        only: {pc.background: police officer}
        weight: 3
      - text: A set of clothes was handed in at the station, neatly folded and still warm. The finder said that they were lying just outside this place.
        only: {pc.background: police officer}
        weight: 3
      - text: A friend from your unit has overstayed his leave and was last seen here. You have until morning parade to bring him back quietly.
        only: {pc.background: soldier}
        weight: 3
      - text: You promised to give a dead comrade’s last message to her brother in person. It has taken you a year to trace him here.
        only: {pc.background: soldier}
        weight: 3
      - text: You were dropped off for a night exercise with a map reference. This is the spot, and nobody else from your section has come.
        only: {pc.background: soldier}
        weight: 3
      - text: Your agent sent you here for an evening audition. The script is one page long, and your part is mostly running.
        only: {pc.background: actor}
        weight: 3
      - text: A stranger has hired you to come here and pass as a relative for an hour. You have learned the names of all the cousins.
        only: {pc.background: actor}
        weight: 3
      - text: You are to play someone who vanished from this place, and you like to get the feel of a part. You have practised the walk.
        only: {pc.background: actor}
        weight: 3
      - text: Your dog slipped its lead and ran straight here, as though it had been called. You can hear the tags jingling somewhere ahead.
        tags: [animals]
      - text: You fell asleep on the last bus. The driver put you off near here and pulled away before the doors had closed.
      - text: Your cousin asked you to meet her here and to tell nobody in the family. She is never late, and she is late.
      - text: Your telephone has rung at ten past three every night this week. Last night somebody finally spoke, and gave directions to this place.
      - text: Your grandfather’s papers included a photograph of this place, with tonight’s date on the back. He died in the spring.
        only: {pc.age: 13-45}
      - text: You found a wallet with this address in it and came to hand it back. It also held a picture of your front door.
      - text: The road home was closed, and a man in a wet coat waved you this way. Looking back, you saw him take the sign down.
      - text: An old friend has returned everything that you ever lent him, in one parcel, without a note. It was posted from here.
      - text: You were passing when someone here flashed a light three times. You waved, and the flashing became frantic.
      - text: Your neighbour asked you to water her plants while she spent one night here. The plants have since flowered.
      - text: You left a bag here this afternoon, with your door key in it. It should take two minutes to fetch.
      - text: An advertisement in the local paper asked for you by a nickname that only your late grandmother used. It said to call here after dark.
      - text: A racing pigeon came down in your yard with a message on its leg. It named this place and said, “Still four of us.”
        tags: [animals]
      - text: You walked out in the middle of a family argument and kept going. This is where you were when your temper wore off.
      - text: Your brother used to ring from here every Sunday. He still rings, but for three weeks he has said exactly the same words.
      - text: A friend sent you a map pin for this place, then eleven messages, all blank. Her phone has not moved since.
        only: {year: 2012+}

  secret:
    about: [pc]
    defaults: {payoff: ""}
    rows:
      - text: You once heard someone calling for help from the river, and walked on. The newspaper gave the name two days later.
        payoff: Let a voice call for help from somewhere out of the way. Only {pc.first} is near enough to hear it.
        tags: [drowning]
      - text: You have slept with a light on all your life. In full darkness you cannot move until somebody takes your hand.
        payoff: Put the lights out just when {pc.first} is needed elsewhere. Ask who notices, and who reaches out.
      - text: The brave rescue that everyone credits you with was done by a stranger, who left before the crowd came.
        payoff: Have a frightened stranger recognise {pc.first} as the famous rescuer and beg for the same again.
      - text: You started the fire that was blamed on the wiring. You only meant to burn some letters.
        payoff: Make burning something the obvious answer, and put the matches in front of {pc.first}.
        tags: [fire]
      - text: When the boat went over, you swam for shore and left your cousin holding on. You have not been in deep water since.
        payoff: Put deep water across the quickest way out, with someone struggling in it nearest to {pc.first}.
        tags: [drowning]
      - text: You came near here last week, saw a hand pressed to a window, and told nobody.
        payoff: Show {pc.first} that window from inside, with a tally of days scratched beneath it.
      - text: You were given a note warning everyone to stay away tonight. You took it for a joke and kept it to yourself.
        payoff: Let the others find the writer’s rough copy, which says that {pc.first} has promised to pass it on.
      - text: You pocket small things from people you like. You already have something from everyone here.
        payoff: When {pc.first} falls or is grabbed, the pockets spill. Ask each player what they recognise.
      - text: Lately the sight of blood makes you faint. You get ten seconds’ warning, and have always managed to leave the room.
        payoff: Have someone hurt ask {pc.first} to press on the wound. Count down from ten aloud.
      - text: You once held a door shut to save yourself, with a friend on the other side. The friend thinks that it jammed.
        payoff: In a chase, let {pc.first} reach a door first, with one companion still some way behind.
      - text: You dreamed about tonight, with these people in it. In the dream, you were one fewer going home.
        payoff: Ask {pc.first} privately who was missing. Later, have that person offered the dangerous job.
      - text: You told your family that you were somewhere else tonight, and made it convincing. Nobody will come looking.
        payoff: Let a plan depend on someone being missed by morning. Ask each in turn who knows where they are, ending with {pc.first}.
      - text: Something scratched your ankle on the way here. It did not hurt then, and now you cannot feel the foot.
        payoff: Have a stranger insist on checking everyone for wounds. {pc.first} has only a thorn, but finding that out takes a close look.
      - text: You wrote an unsigned letter that cost somebody their job. You have since learned that you were wrong.
        payoff: Among someone’s belongings, plant the letter, worn with rereading. A companion knows the handwriting as {pc.first}’s.
      - text: You pretended to be asleep when your grandmother called for you in the night. She died before morning.
        payoff: While the party rests, let something call {pc.first} by name, twice, in a tired and patient voice.
      - text: A stranger is paying you to report everything that your companions say tonight. It seemed harmless, and you have spent the money.
        payoff: Leave a list of the party’s names where anyone could find it. Beside {pc.first} is written “ours, paid”.
      - text: You have a bag packed and a ticket for the morning. You were going to leave town without a goodbye.
        payoff: Drop the ticket from {pc.first}’s pocket just after someone says that they must all stick together.
      - text: You were shut in a chest for an afternoon when you were six. In small spaces you still start shouting.
        payoff: Offer one good hiding place, a cupboard, which {pc.first} must share with someone while the danger passes.
        tags: [confinement]
      - text: You walk in your sleep. Twice this month you have woken on the road that leads here.
        payoff: Let the party find one of {pc.first}’s slippers, set neatly beside a door that none of them has opened.
      - text: You swore to a friend’s alibi without asking what it was for. Then you read what had happened that night.
        payoff: A stranger who lost someone that night remembers {pc.first} from the inquiry, and wants the truth before helping.
      - text: You have no sense of direction. You have always followed whoever looked sure, and people think of you as sure.
        payoff: When the party must run, have someone shout for {pc.first} to lead. Take the map off the table.
      - text: You laugh when you are terrified, and you cannot stop. You missed a family funeral because of it.
        payoff: At the worst discovery of the night, tell {pc.first} that the laugh is coming. Something nearby is listening.
      - text: You carry a bar of chocolate and a stub of candle that you have no intention of sharing.
        payoff: Bring in someone hungry and afraid of the dark. Let the wrapper crackle when {pc.first} moves.
      - text: You let your younger brother take the blame for something you did. He was sent away, and he has never told.
        payoff: When {pc.first} makes a costly mistake, have a stranger loudly blame somebody else. Then wait.
      - text: A fortune teller said that you would die on the day after tomorrow. You believe it, so tonight you feel perfectly safe.
        payoff: Offer {pc.first} a foolish risk and let it come off. Offer a worse one that needs a companion.
      - text: You were given a letter to post by someone who has since disappeared. You forgot, and it is still in your pocket.
        payoff: Someone asks why help never came. If {pc.first} opens the letter, it holds a plea and one useful fact.
      - text: You left a gate open on the way here. There was a sign on it, which you read only afterwards.
        payoff: Have a stranger say that all will be well so long as the gate stays shut. Look at {pc.first}.
      - text: You have been writing to a lonely stranger for a year, under another name and with a much finer character.
        payoff: Make someone trapped here the pen friend, who quotes the letters for courage and does not know {pc.first}.
      - text: You promised a dying relative that you would never strike a living thing again. You had given them reason to ask.
        payoff: Threaten a companion with something that may still be alive, when only {pc.first} is within reach.
      - text: You need glasses and have told nobody. Beyond ten paces, you know your friends by their coats.
        payoff: Let something approach wearing a coat like a companion’s, while {pc.first} is keeping watch.
      - text: You once found a body in the woods and never reported it. You went back three times to look.
        payoff: Let {pc.first} know at a glance how long someone has been dead. Have a stranger ask how.
        tags: [corpses]
      - text: You spent the money that you collected for a memorial. The family keeps thanking you.
        payoff: Leave cash where {pc.first} can take it, enough to put things right, just as everyone needs to run.
      - text: You once talked a hurt friend out of seeing a doctor, because the accident was your fault. The hand never healed properly.
        payoff: Let a slip of {pc.first}’s injure a stranger, who hides the wound and whispers that nobody need know.
      - text: You still talk to your dead best friend, under your breath. Lately you have been leaving gaps for the answers.
        payoff: In one gap, give {pc.first} a true warning in the friend’s voice. The others will ask who said so.
      - text: You keep a private list of which companion you would leave behind first. You have written it down, with reasons.
        payoff: Ask the player for the order. When someone needs scrap paper, {pc.first}’s list is all there is.
      - text: You made a hoax emergency call from near here last month. They said that they would not come out again.
        payoff: Let the party get one call through. The operator mentions the hoax and asks whether this is {pc.first} again.
      - text: You hit something on a dark road last winter and drove on. You have told yourself that it was a deer.
        payoff: Put a newspaper appeal for witnesses among a victim’s things. It describes {pc.first}’s car.
        only: {pc.age: 19+}
      - text: You owe money to people who have started parking outside your home. You think that they followed you tonight.
        payoff: A debt collector turns up, hurt and terrified, with a way out that he will trade for {pc.first}’s signature.
        only: {pc.age: 18+}
      - text: The name you use belonged to someone who died. It has been yours so long that you flinch at the real one.
        payoff: Have a stranger greet {pc.first} warmly by the old name, in front of everyone.
        only: {pc.age: 28+}
      - text: You have a grown child who has never met you. You know the face from standing across a street.
        payoff: Give a stranger in danger that face. Let {pc.first} find out for certain only by asking.
        only: {pc.age: 42+}
      - text: You once signed a safety report on this place without visiting it. It was raining, and you had a cold.
        payoff: Hang the certificate, with {pc.first}’s signature, beside the thing that failed.
        only: {pc.age: 30+, pc.background: [office worker, government agent, police officer, medic]}
      - text: The certificate that got you your job is a forgery. You have been good at the work, so far.
        payoff: Present a problem that anyone qualified could solve, and have a stranger turn gratefully to {pc.first}.
        only: {pc.age: 23+, pc.background: [teacher, medic, office worker, driver, journalist]}
      - text: Your doctor has given you about a year. You have told nobody, because you could not stand being helped into chairs.
        payoff: When someone must stay behind, give {pc.first} the first chance to speak, and the others time to ask why.
        only: {pc.age: 50+}
      - text: You have not had a drink in six hundred days. Nobody here knows that you ever needed to count.
        payoff: After the worst moment, have a kind stranger pour for everyone and hand {pc.first} the first glass.
        only: {pc.age: 25+}
        tags: [drugs]
      - text: You burned your mother’s last will and produced the earlier one. Your sister still wonders what she did wrong.
        payoff: Have someone dying trust {pc.first} with a last wish that would cost the party dearly. Nobody else hears it.
        only: {pc.age: 35+}
      - text: When you were young, a friend went missing near here. You told the searchers that you had parted at the crossroads. You had not.
        payoff: Let the party find the friend’s initials scratched somewhere hidden, with {pc.first}’s beside them and the date.
        only: {pc.age: 40+}
      - text: You were expelled three weeks ago. You still leave home every morning with your books.
        payoff: Someone here knows the head teacher, and asks {pc.first} in front of everyone whether the story is true.
        only: {pc.age: 13-18, pc.background: student}
      - text: Your little sister wanted to come tonight. You told her to go home, and you did not watch to see that she went.
        payoff: Let {pc.first} find a small, familiar glove. She is hiding nearby, unhurt, and will come out for nobody else.
        only: {pc.age: 13-21}
        tags: [children]
      - text: You took your father’s watch tonight without asking. It is all that he has of his own father.
        payoff: Let the watch slip off somewhere dangerous. {pc.first} can hear it ticking from the doorway.
        only: {pc.age: 13-25}
      - text: You have a last voice message from a friend who vanished. You ignored the call, and you have never dared to play it.
        payoff: The friend’s name turns up here. If {pc.first} plays the message, give one true clue, loudly.
        only: {year: 2000+}

  entrance:
    about: [pc]
    rows:
      - text: You have been hiding since dusk, listening to footsteps. These are the first that sounded as if they were arguing, so you come out.
      - text: You arrive at a run, with one shoe in your hand, and suggest that nobody goes the way you came.
      - text: You wake on the ground with a lump on your head and somebody else’s coat spread over you. People are staring down.
      - text: You have been following the others for an hour, trying to decide whether they are safe. Then you sneeze.
      - text: You come round a corner backwards, watching something else, and walk straight into them.
      - text: You have been tapping the same three beats for so long that you nearly miss it when somebody taps back.
      - text: You were holding a friend’s hand in the dark. When the others bring a light, your friend is not there.
      - text: You got away from here an hour ago and walked in a dead straight line. Now here you are again.
      - text: Someone tied your wrists, apologised, and promised to be back in five minutes. You call out to the next people who pass.
      - text: You heard a scream and came to help. When you turned to check the way back, it was no longer open.
      - text: You have been lying very still and pretending to be dead. It works until one of the others tries your pockets.
      - text: You swing at the first shape that comes near, miss by an inch, and are very glad when it swears.
      - text: You have been picking up things that the others dropped, one after another. You catch up with your arms full.
      - text: A stranger told you to wait on this spot and count to a thousand. You are past four thousand when the others find you.
