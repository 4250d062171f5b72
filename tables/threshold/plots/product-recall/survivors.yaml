reasons:
  - text: You stopped drinking the week after the operation, and it was oddly easy, as if someone were helping. You have three hundred and fifty days. You would like to live to make it a round year.
  - text: You fell in love this spring, late and to your own surprise. Last night they laid a hand on your scar, and something pressed back.
  - text: You have started knitting. Nobody taught you. You have made eleven bed socks, all for a foot smaller than yours, and you want to know whose.
  - text: You found the free offer, and talked the others into it. You even drove. None of them has mentioned that yet.
  - text: You nursed your father to the end this year, and he said something that you had waited all your life to hear. You promised him that you would look after yourself.
  - text: Your own doctor put a stethoscope to the scar, listened, and asked you to leave by the back door.
  - text: You learned to swim this year, after a lifetime of dread. Each time you go in, you hear yourself say, “Oh, lovely.” It is not a thing that you say.
  - text: You have never returned anything to a shop in your life, and you do not intend to start by being the thing returned.
  - text: Your neighbour had her mole done on the same day. She got her notice last week, and asked you to water the plants until the evening.
  - text: You paid off the last of your debts in the summer. You are not going to be repossessed now.
  - text: You work in the busiest building in town. Since reading the word “weapon”, you have been counting the people in every lift.
  - text: You tried to run this morning. Three times you set off for the coast, and three times you found yourself indicating for {place}.
  - text: You finally left someone this year, and it took everything you had. Nobody is ever going to own any part of you again.
  - text: On the worst night of last winter, your own hand stroked your hair until you slept. You want it out of you, but you would like to say thank you first.
  - text: You rang the number on the notice to ask how long you would be off work. The girl laughed, and then said that she was sorry, she was new.
  - text: You and your sister are speaking again, after nine years. She is expecting you next weekend, with the whole family round one small table.
  - text: You took a kitchen knife to the scar this afternoon. Your other hand took it away from you, washed it, and put it back in the drawer.

secrets:
  - {text: "This year you hit a cyclist, and drove on. You have told nobody.", in: [passage], payoff: "{pc.first} drove away from an accident this year. Here {mrs} says, with {pc.his} mouth, “The cyclist lived, love. One of my others saw.” Everyone hears."}
  - {text: "This was the worst year of your life. You would give anything to be rid of it.", in: [vault], payoff: "{pc.first} longs to lose this year. On reading what the herbs do, {pc.he} smiles where the others can see. {Pc.he} needs no check to bring the graft up."}
  - {text: "The clinic paid you for each friend that you brought along.", in: [office], payoff: "{pc.first} was paid for bringing the others in. The receipt is here in plain view, with their names and the sum. It came to about the price of a toaster."}
  - {text: "You have known for months that someone is in there. You talk to her in the bath.", in: [origin], payoff: "{pc.first} has been talking to {mrs} for months, and is her favourite. Asking nicely stops one Lash, once."}
  - {text: "You rang Benway today, and offered to deliver the others in return for being sewn up.", in: [office], payoff: "{pc.first} offered Benway the others. The answering machine here plays the call aloud, and then a clerk saying, “Tell them yes, and do that one first.”"}
  - {text: "You got married this year, quietly. None of the others knows.", in: [vault], payoff: "{pc.first} married in secret this year. Nobody else could tell {pc.him} about it afterwards, unless {pc.he} tells them now. Whoever listens has +1 on their next check."}
  - {text: "You buried a great deal of stolen money this summer, and made no map.", in: [store], payoff: "{pc.first} buried stolen money this year. {Pc.his} hand takes a label here, and writes the exact place, then “Give it back”. It passes this to a companion."}
  - {text: "Your scar has been weeping for a week. You think that yours is further along.", in: [passage], payoff: "{pc.first}’s graft is the ripest, and here it shows through {pc.his} shirt. Carriers take {pc.him} for one of themselves, and never go for {pc.him} first."}
  - {text: "You have been reading a companion’s diary all year.", in: [hide], payoff: "{pc.first} has read a companion’s diary, as {mrs} now mentions aloud. It means that {pc.he} could tell that person their whole year, if forgiven."}
  - {text: "You once worked for Benway, writing the small print.", in: [office], payoff: "{pc.first} wrote Benway’s small print, and finds {pc.his} own phrase about packaging framed here. {Pc.he} knows their filing: name a room with an unread handout."}
  - {text: "Last week you sent your recall notice on to a man with the same name. Another came today.", in: [passage], payoff: "{pc.first} passed an earlier notice to a namesake. His hat is here. They opened him, found nothing, and tried the other side. {pc.first} is Stressed for the next fight."}
  - {text: "You are frightened of being alone, and this year, for the first time, you have not been.", in: [safe], payoff: "{pc.first} dreads being alone, and in here the company stops. {Pc.he} cannot stay a minute unless somebody holds {pc.his} hand. This is how it will be afterwards."}
  - {text: "You steal cuttings from gardens. There is one in your pocket now.", in: [store], payoff: "{pc.first} carries a stolen cutting. A chart here shows that it is a yellow herb, and it has taken root in the lining. It can be used."}
  - {text: "Years ago, you ate in a works canteen where the manageress let you run up a slate. You never paid.", in: [origin], payoff: "{pc.first} owes a canteen bill, and knows that hand: it is the manageress. Paying her, to the penny, so surprises her that she loses her first turn."}
  - {text: "You wake at night with your hands doing things. You have started tying them to the bed.", in: [passage], payoff: "{pc.first} has practised fighting {pc.his} own hands. {mrs} tries for them here, and loses. From now on {pc.first} resists borrowing without a check."}
  - {text: "You said something unforgivable to one of the others this year. They pretend to have forgotten.", in: [vault], payoff: "{pc.first} wronged a companion this year, and sees here that the draught would wipe it out. {Pc.he} can apologise while it still means something, or just wait."}
  - {text: "You take your grandmother’s herb bitters for everything, and believe in them absolutely.", in: [store], payoff: "{pc.first} trusts a family remedy. The same bottle stands here, ticked by the pharmacist. It will not shift a graft, but its two swigs each work as a blue herb."}

entrances:
  - text: "{pc.first} had the same operation, got the same notice, and has been walked here from home in slippers, without being consulted."
  - text: "A long carton sits up. {pc.first} was gassed for surgery two days ago, and packed by mistake with the scar still shut."
  - text: "{pc.first} came only to complain about the tone of the notice, and has been trying to leave by the same window for an hour."
  - text: "{pc.first} drives for Benway, and had the staff discount on moles. {Pc.he} has just found {pc.his} own name on the delivery note."
  - text: "A survivor’s mouth says, “Here’s another of mine.” {pc.first} comes round the corner, saying the same words, with a hand pressed to {pc.his} scar."
  - text: "{pc.first} has been hiding under a copper boiler lid since yesterday, because {mrs} cannot reach through copper, and has at last got cramp."
