reasons:
  - text: Three days of counting pays what you earn in three months. You did ask why, and the woman at the agency went to get her supervisor.
  - text: Your brother volunteered for a trial at {firm} ten years ago. They sent home his watch and a cheque. You want to read the labels.
  - text: You have wanted to see the ice since you had a picture of it over your cot. So far you have seen the inside of a hood.
  - text: Somebody is looking for you at home, about money. This was the furthest place that had a vacancy.
  - text: You did last year’s stocktake by telephone, and signed to say that you had been. This year they sent a ticket.
  - text: "{grower.first} {grower.last} sends you seeds every Christmas, with a long letter. You are bringing her a real lemon, as a surprise."
  - text: You have not slept properly since the funeral. You thought that somewhere white and quiet, with something to count, might do it.
  - text: The others signed up in the pub, and put your name down while you were at the bar.
  - text: An insurer is paying you a second wage to find out whether {firm} really keeps two hundred of anything down here.
  - text: "{fitter.first} {fitter.last} taught you to drive, and never once shouted. You owe him forty pounds, and have it with you in an envelope."
  - text: You were told that you never finish anything. You mean to send that person a postcard from the end of the earth.
  - text: You once typed the brochures for {firm}. You have always wondered what became of the lines that you were told to leave out.
  - text: It was this or redundancy. Your manager described it as a chance to be seen by senior people.
  - text: You are good at counting. It is not much of a gift, and this is the first time that anyone has flown you anywhere for it.
  - text: "{doctor.formal} was at school with you. A month ago she sent a telegram that said only DO YOU EVER LIE AWAKE."
  - text: You have given up drink, and wanted a week where the nearest bar was two thousand miles away.
  - text: You are writing a book about dull jobs. This was to be the last chapter, and you have already drafted it.

secrets:
  - {text: "You came in a friend’s place, under the friend’s name. Your badge is theirs.", in: [office], payoff: "{pc.first} is wearing a friend’s name. The personnel file is here, with the friend’s measurements. The first Fold on {pc.him} does no damage, while the auditor rechecks."}
  - {text: "You cannot bear small spaces. You once spent a night shut in a blanket chest.", in: [passage], payoff: "{pc.first} dreads small spaces, and here is a box with {pc.his} name on. {Pc.he} is Stressed until it is smashed, which is loud."}
  - {text: "You recruited volunteers for the firm one summer, at five pounds a head.", in: [store], payoff: "{pc.first} once recruited for the firm. A crate label here bears a name that {pc.he} signed up. The next carrier knows {pc.him}, and will obey one request."}
  - {text: "A collector has offered you a year’s pay for any small sample.", in: [origin], payoff: "{pc.first} was asked to steal a sample. A sealed dish here would fit a pocket. Carried there, it hatches a culture in the tractor."}
  - {text: "You lied about your weight on the firm’s form, by a good deal.", in: [origin], payoff: "{pc.first} lied on the form, and the crate made for {pc.him} is plainly wrong. Pointing this out costs the auditor a turn, once."}
  - {text: "You took a call from this depot last week, and left it on hold until it rang off.", in: [office], payoff: "{pc.first} left the depot on hold. The call is logged here, with {pc.his} name and “Says won’t be a moment”. {grower.first} will know the voice."}
  - {text: "You have a herb sewn into your coat, and do not mean to share it.", in: [hide], payoff: "{pc.first} has a hidden green herb. In the damp here it sprouts through the lining, in front of everyone. There is now enough for two."}
  - {text: "You switched off your father’s ventilator, and told the family that he slipped away.", in: [vault], payoff: "{pc.first} once ended a life out of mercy. {fitter.first} hears it in {pc.his} voice, and asks {pc.him} privately whether it was the right thing."}
  - {text: "You said that you could drive a snow tractor. You have driven a milk float.", in: [exit], payoff: "{pc.first} lied about driving tractors. The manual is here. Owning up and reading it with someone gives both +2 to start the engine."}
  - {text: "You knew a clerk called {clerk.last}, who vanished. You got his desk, and never asked.", in: [origin], payoff: "{pc.first} inherited the auditor’s desk. Its old mug is here. Telling it the office news holds it still for a round, once."}
  - {text: "You were once in love with {fitter.first} {fitter.last}, and took this job to see him.", in: [vault], payoff: "{pc.first} loved {fitter.first}, who knows the footstep. He asks {pc.him} to describe him to his wife as looking comfortable."}
  - {text: "You have been stealing from stockrooms for years, and can make any count come right.", in: [store], payoff: "{pc.first} can cook a stock book, and one lies here. Five minutes’ forgery strikes one name off the auditor’s list until the Almanac is wound."}
  - {text: "Head office gave you a sealed envelope, to be opened if the depot is warm.", in: [start], payoff: "{pc.first} has sealed orders for a thaw. They say “Remain with the goods”, and enclose a luggage label and one yellow herb."}
  - {text: "You come from a family of clockmakers, and were sacked by your own mother.", in: [origin], payoff: "{pc.first} trained as a clockmaker, and knows the Almanac’s kind from the family’s pattern books. {Pc.he} can wind it without a check."}
  - {text: "You answer to your name in your sleep, loudly. It has cost you two friendships.", in: [safe], payoff: "{pc.first} answers when called, even dozing. Here {pc.he} nods off and shouts “Present!” The auditor takes {pc.his} name next, unless somebody swaps badges."}
  - {text: "You have paid to be frozen when you die. The bracelet is under your sleeve.", in: [hide], payoff: "{pc.first} has paid to be frozen. A carton here shows that the clinic which took the money belongs to {firm}, and uses the same preservative. {fitter.first} will ask {pc.his} advice."}
  - {text: "Your joints bend much too far. You did it for money once, and are ashamed of the posters.", in: [passage], payoff: "{pc.first} was a contortionist, and can reach a red herb down a gap here. Once tonight {pc.he} may slip the auditor’s grasp for no AP."}

entrances:
  - text: "{pc.first} was left on the skiway with the luggage, and has only now found the door, on hands and knees."
  - text: A crate with one nail in it tips over. {pc.first} is inside, chalked all over, but not yet bent.
  - text: "{pc.first} came on last month’s flight to mend the film projector, and was never given a badge or put on any list. Until now."
  - text: "{pc.first} has skied from {haven} to borrow some yeast, and lost sledge and tent in a crevasse within sight of the mast."
  - text: "{pc.first} slept through the landing under the mailbags, was unloaded with them, and has woken up neatly labelled."
  - text: "{pc.first} was dropped by parachute to inspect the goods for the buyer, has inspected them, and would like to change sides."
  - text: A patch of slush gives way, and {pc.first} climbs out, having fallen into the bays on the walk from the plane. {Pc.he} will not discuss it.
