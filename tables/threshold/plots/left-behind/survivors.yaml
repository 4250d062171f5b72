reasons:
  - text: You drove {friend.first} to the hospital, and said that you would just go and park. Then the soldiers closed the road.
  - text: When you were ill for a whole winter, {friend.first} came every Sunday and was boring on purpose until you slept.
  - text: You met forty-one coaches, holding a piece of cardboard. It is still in your coat.
  - text: You have {friend.first}’s spare key, and have been carrying it about like a hot coal. There will be no door for it after tonight.
  - text: The last thing that you said to {friend.first} was about a borrowed ladder. It is not going to be the last thing.
  - text: An official told you that no such person had ever been admitted. You had the visitor’s sticker on your lapel at the time.
  - text: "{friend.first}’s father has asked you every morning whether there is news. You cannot do another morning."
  - text: You were the one who answered the telephone. Behind the porter’s voice, far off, you heard a laugh that you would know anywhere.
  - text: You once let someone die in a hospital while you were finishing a shift. You were told that it made no difference.
  - text: You and {friend.first} agreed years ago, drunk, that neither would be left to go in a place like this. You shook hands.
  - text: You had written half of the eulogy, and it was so bad that fetching the subject seemed easier.
  - text: You grew up three streets from the hospital, and know the back ways. Somebody ought to see them once more.
  - text: "{friend.first} stood up in court for you when your own family stayed at home."
  - text: You do not even like {friend.first} much. But the others were going, and none of them can be trusted with a plan.
  - text: You have lost your house, your job and your street this week. There is one thing left that can be gone back for.
  - text: You sent a card instead of visiting, because hospitals upset you. You have thought about that card a good deal.
  - text: It was your car. You said that nobody else was going to drive it, and now nobody is.

secrets:
  - {text: "You got a seat on the first coach by claiming to be {friend.first}’s nurse, and never asked where your patient was.", in: [office], payoff: "{pc.first} got out by posing as {friend.first}’s nurse, and the counterfoil is here. It is not why {friend.first} was left, but {pc.first} is Stressed until {pc.he} tells someone."}
  - {text: "You drove a van for {firm}, and knew that the drums leaked.", in: [origin], payoff: "{pc.first} carried the firm’s leaking drums. {pc.first}’s old overalls are here, with {mrs}’s laundry mark. She remembers, kindly, and will skip one Lash at {pc.him}."}
  - {text: "You are in love with {friend.first}, and have been for nine years.", in: [vault], payoff: "{pc.first} loves {friend.first}. Saying so here, aloud, makes {mrs} lift one finger of her own accord."}
  - {text: "You came to visit once, saw the ward through the glass, and went home.", in: [passage], payoff: "{pc.first} once got this far and fled. The flowers are still where {pc.he} dropped them, and among them is a living green herb."}
  - {text: "You owe {friend.first} a great deal of money. When you heard that {friend.he} had caught it, you felt relief.", in: [store], payoff: "{pc.first} owes {friend.first} money. Here is a bag of patients’ effects, with the IOU in it. It was torn in half on the night of the fever."}
  - {text: "A newspaper has paid you in advance for a picture of the one who got better.", in: [vault], payoff: "{pc.first} has a newspaper’s camera. Its flash costs {mrs} a turn, once, because she sees herself in the lens."}
  - {text: "You faint at needles, and have told everyone that you give blood.", in: [passage], payoff: "{pc.first} dreads needles, and here they crunch underfoot. {Pc.he} is Stressed in the next fight, unless somebody leads {pc.him} across by the hand."}
  - {text: "Your uncle died here last week. You signed the black label so as to catch your coach.", in: [origin], payoff: "{pc.first} signed an uncle’s black label, and his bed socks are here. The next zombie that they meet is the uncle, who stands still for a round if called by name."}
  - {text: "You found a pink thread in your gum this morning, and pulled out a foot of it.", in: [safe], payoff: "{pc.first} fears that {pc.he} has Dodder. Sister’s test strips are here, and show it dead. The relief is worth 1 extra AP in the next fight."}
  - {text: "You worked here as a porter for a month, and were sacked for racing beds.", in: [exit], payoff: "{pc.first} used to race beds here, and finds {pc.his} old record chalked up. Pushing the bed costs {pc.him} only 1 AP."}
  - {text: "You told the cordon about this trip, in return for a promise about your brother.", in: [office], payoff: "{pc.first} informed on the party. A signal here lists them all, with “Let them in. Saves arresting them.” Anyone who searches reads it."}
  - {text: "You have not held anyone’s hand since a funeral six years ago.", in: [hide], payoff: "{pc.first} holds nobody’s hand. Here a thread curls into {pc.his} palm. If {pc.he} allows it for a minute, {mrs} says what is in the next room."}
  - {text: "You have already sold some of {friend.first}’s things.", in: [start], payoff: "{pc.first} has been selling {friend.first}’s things. A form on the desk names {pc.him} as next of kin, and under Relationship says “the honest one”."}
  - {text: "You kept back one dose of something strong, in case the fire comes first.", in: [store], tags: [drugs, suicide], payoff: "{pc.first} carries a fatal dose. A chart here gives the amount for sleep instead. Put in a tube, it would let {mrs} sleep through the fire, though not the escape."}
  - {text: "You are descended from the hospital’s founder, and the family does not mention her.", in: [exit], payoff: "{pc.first} is {lady}’s heir, and has the statue’s chin. {Pc.he} recalls a family rhyme about tweaking its nose, which does as well as a herb."}
  - {text: "You argued against coming, in private, and rang two of the others to put them off.", in: [passage], payoff: "{pc.first} tried to stop the rescue. Here the pipes carry {friend.first}, telling {mrs} that {pc.first} is sure to come. Once tonight, {pc.he} may take a hit meant for another."}

entrances:
  - text: "{pc.first} was in the boot of the party’s car, and has come in by a coal chute, with somebody’s fingers still in one turn-up."
  - text: A laundry hamper opens. {pc.first} came looking for {friend.first} a day ago, alone, and has been breathing through the wicker.
  - text: "{pc.first} came to give blood for {friend.first} on the morning of the coaches, fainted, and has been hiding ever since."
  - text: A tube lowers {pc.first} from overhead, washed and combed. “I found this one on the roof,” says {mrs}. “Is it yours?”
  - text: "{pc.first} was hired to drive the last coach, came back for a dropped wallet, and heard the doors being chained."
  - text: A body bag unzips from within. {pc.first} has found it the only safe way to get any sleep.
  - text: "{pc.first} followed the party’s tail lights in on a bicycle, to tell them that it was a stupid idea."
