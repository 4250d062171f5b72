reasons:
  - text: You had a seat on the second day, and gave it to a woman with a cough. It seemed a small thing, with so many buses to come.
  - text: You would not leave while your father was alive upstairs. Since this afternoon there has been no reason to stay, though he is still moving about.
  - text: You thought it was all got up by the newspapers. You said so, loudly, to everyone who is now standing in the road outside.
  - text: Your sister went into the rest centre a week ago, and promised to save you a bed. You have brought her reading glasses.
  - text: You made the last payment on your house in June. It took the others until tonight to get your fingers off the banister.
  - text: The evacuation notice went to your old address. You learned about the last bus from a leaflet stuck to a dead man’s shoe.
  - text: You have been feeding eleven cats for neighbours who said it would be a weekend. Today the tins ran out, and you opened all the doors.
    tags: [animals]
  - text: You were only in town to look at a second-hand piano. That was eighteen days ago, and you are still in the same shirt.
  - text: You left this school at sixteen and swore on the front step never to come back. You held out for a fortnight longer than most.
  - text: You tried the river, the railway cutting and the golf course. Each time a soldier fired over your head, a little lower.
  - text: Someone you love went out on the first convoy, and shouted a camp’s name through the glass. You have inked it on your arm every morning.
  - text: You kept the waterworks pump going after its staff left, from a manual. Nobody came to tell you that you could stop.
  - text: You are to be a witness at a wedding on Saturday week, forty miles off. You have the rings in your sock.
  - text: You have written down every name from every door with a cross on it. Somebody outside should have the list, and you mean to hand it over.
  - text: You spent the first ten days in bed with ordinary flu. When you came downstairs, the milk was a row of cheeses and the street had changed.
  - text: You promised a dying neighbour to get his pools coupon into a postbox that is still being emptied. It has become oddly important.
  - text: You hate queues, and planned to stroll up at the very end, when the rush was over. The others have not mentioned it yet.

secrets:
  - text: You made everyone late. You went back for something, and said that the way was blocked.
    in: [start]
    payoff: "{pc.first} made the party late by going back for a bowling trophy. Here it drops out of {pc.his} coat. It is heavy enough to count as a hammer, if anyone is still speaking to {pc.him}."
  - text: You were in this rest centre for one night, in Party Nine. You disliked the company, accepted nothing, and climbed out.
    in: [origin]
    payoff: "{pc.first} was in Party Nine for a night. A seventh place has been kept here, with a cushion. It never bites {pc.him}, but always tries to grab {pc.him} first."
  - text: Benway paid you cash to help load its relief crates. The regular men had refused, and you did not ask why.
    in: [store]
    payoff: "{pc.first} loaded Benway’s crates, and finds {pc.his} own initials on a packing slip. {Pc.he} remembers now that the foreman wore a mask to handle the {stock}."
  - text: You sold your bus ticket, twice. Both buyers thanked you with tears in their eyes.
    in: [exit]
    payoff: "{pc.first} sold one ticket to two people. The loser is pressed against the doors here, holding it up. In the first wave, any zombie that gets in goes for {pc.him}."
  - text: Your aunt lives at the almshouses. You told the others she had got out, because fetching her meant crossing town.
    in: [safe]
    payoff: "{pc.first} lied about an aunt at the almshouses. She comes on the field telephone, knows {pc.his} voice, and says that she told everyone {pc.he} would come."
  - text: You have been going through empty houses. The lining of your coat is full of other people’s rings.
    in: [passage]
    payoff: "{pc.first} has been looting, and here the coat lining splits. Rings roll everywhere, which is loud. Any zombies met next will stop for a turn to look for their own."
  - text: You have one tin of peaches that you never shared, even on the worst day.
    in: [safe]
    payoff: "{pc.first} has hoarded a tin of peaches, and it clanks as {pc.he} sits. Shared out now, it heals everyone 1 damage. Eaten alone, it heals 3."
  - text: You put the scratch on your ankle down to a nail. You are almost sure that it was a nail.
    in: [office]
    payoff: "{pc.first} has been hiding a scratch. A symptom poster here settles it: only a nail. But the others see {pc.him} checking, and {pc.he} has to convince them."
  - text: As a pupil here you started a fire, and let the caretaker take the blame.
    in: [store]
    tags: [fire]
    payoff: "{pc.first} once let the caretaker be blamed for a fire. The lighter is here in an envelope, with {pc.his} name and “Never mind.” It still works."
  - text: You shut your door on a neighbour last week. She knocked for most of the night.
    in: [passage]
    payoff: "{pc.first} left a neighbour outside. The same knock starts here, three and then one, and follows along the wall. Unless {pc.he} answers it aloud, {pc.his} next test is at −1."
  - text: You told the others that you were in the army, and they have trusted you since. It was the catering, for one summer.
    in: [exit]
    payoff: "{pc.first} only pretended to know about soldiering, and now everyone wants a plan. If {pc.he} owns up, {pc.he} recalls how field kitchens were stacked, and adds 1 to Barricade."
  - text: You wrote the council’s emergency plan, as a temp. You copied it from a seaside town’s.
    in: [office]
    payoff: "{pc.first} cribbed the emergency plan, which lies here with {pc.his} name on it, open at Lifeboats. {Pc.he} does know its one good page, and can do one building job without advancing the clock."
  - text: The police think that you left town in spring. You would rather not reach the cordon under your own name.
    in: [start]
    payoff: "{pc.first} is wanted for fraud, and {pc.his} photograph is on the constable’s board here. A dead evacuee’s papers lie under it, about the right age. Somebody will be waiting for that person."
  - text: You have a radio that works. You heard the bus times change, and got them muddled.
    in: [hide]
    payoff: "{pc.first} misheard the bus times on a hidden radio. Here it crackles into life in {pc.his} pocket. Army chatter gives warning of the first wave, so that bracing test passes."
  - text: You have already decided that if there are not enough seats, you will not be the one who stays.
    in: [vault]
    payoff: "{pc.first} means to have a seat at any price. A single PRIORITY pass lies here, and {pc.he} sees it first. Whoever wears it cannot be put off the lorry."
  - text: You have been happier this fortnight than in years. You are dreading the lorry.
    in: [hide]
    payoff: "{pc.first} does not want to be rescued. Someone’s snug den here brings it home. If {pc.he} tells another survivor why, each may reroll one failed test in the siege."

entrances:
  - text: You were on the last bus until you got off to help with a suitcase. You have been behind a stack of camp beds ever since, holding a weapon.
  - text: You took two sleeping tablets at teatime, and asked to be woken for the bus. You have just sat up. There is a weapon in the next bed.
  - text: You have crossed town by the rooftops, armed, making for the school. A gutter gives way, and you arrive with a quantity of slates.
  - text: You volunteered to count the stores, and somebody piled luggage against the cupboard. You have finally levered your way out with the weapon you now hold.
  - text: You have been walking with the crowd outside since dusk, very slowly, with a weapon down your trouser leg. A loose corner of mesh lets you in, and you twist it shut.
  - text: You hid in a laundry hamper when the evacuees began biting. These are the first voices you have heard that finish their sentences, so you lift the lid, weapon first.
