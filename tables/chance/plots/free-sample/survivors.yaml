reasons:
  - text: You needed a present for your mother, whose birthday was yesterday. You have it, gift-wrapped, and you intend to deliver it.
  - text: You were the one who said that it would only take five minutes. Nobody has mentioned this yet.
  - text: Your heating has been cut off, and the mall is warm until nine. You suggested it to the others as an outing.
  - text: You came to return a kettle. It is the last day of the guarantee, and part of you is still worried about that.
  - text: Your neighbour Pam joined a consumer panel here a fortnight ago, and has not been home. You have been watering her plants, and meant to ask.
  - text: Your brother came ahead to keep a place in the queue. You have seen his jacket go by twice since, and have not called out.
  - text: You were meeting somebody from a lonely hearts column, and brought friends in case it went badly. You still have the carnation.
  - text: You never miss anything free. You were furious when the samples ran out, and asked to see the manager.
  - text: You had a film to collect from the chemist. It has the last pictures of your father on it.
  - text: You are the only one who drives. The car is on a meter, and you have been thinking about it so as not to think about anything else.
  - text: You have an interview tomorrow, and came for shoes. You are wearing them now, and they squeak.
  - text: A demonstrator here once sat with you for an hour when you were crying, and missed her commission. You came to thank her at last.
  - text: Benway sent you a personal invitation, with your name spelt right. You were flattered, and then you missed the bus.
  - text: You cannot stand your flat in the evenings since the funeral. The others have been taking turns to think of errands.
  - text: You came to pay the last instalment on a ring. The person that it is for thinks you are at evening class.
  - text: You only wanted the toilets. Everyone else said that they might as well come in too.

secrets:
  - text: You did get a sample, the last one. It is in your pocket, unopened, and you keep touching it.
    in: [origin]
    payoff: "{pc.first} has an unopened sample. Here {pc.he} finds it already in {pc.his} hand, with the seal picked half off. It is good evidence, and any zombie will chase it."
  - text: When the shutters fell, a stranger tried to share your hiding place. You held it closed.
    in: [passage]
    payoff: "The stranger whom {pc.first} shut out lies here, dead, with paint from the hiding place under her nails. Her shopping list ends, “something nice for Jim”."
  - text: You delivered Benway’s leaflets for cash, to every house in your own street.
    in: [origin]
    payoff: "The leaflets that {pc.first} delivered are heaped here, handed in by neighbours, with {pc.his} initials on each. Once tonight, {pc.he} can halt a zombie for a turn by its name."
  - text: You are banned from this mall for shoplifting, and have come in a hat.
    in: [safe]
    payoff: "{pc.first} is banned for shoplifting, and the photograph is here. So is the confiscated coat with the big pockets. Its lining still holds a set of lockpicks."
  - text: You applied for the demonstrator’s job, and came second. You have resented the woman who got it ever since.
    in: [office]
    payoff: "{pc.first} nearly got the demonstrator’s job. The form is here, marked “Reserve. Nobody would ask after this one.” Knowing the patter, {pc.he} can make the Lady lose one turn, once."
  - text: You own Benway shares. They have done very well, and you have told people to buy.
    in: [vault]
    payoff: "{pc.first} holds Benway shares. A circular here thanks investors for making tonight possible, and lists them. It is excellent evidence, with {pc.his} name on page two."
  - text: You heard knocking from a crate here last month. A person in a blazer gave you a gift token, and you went away.
    in: [origin]
    payoff: "{pc.first} was paid to ignore the knocking. Here is the crate’s lid, and scratched inside it, very faintly, the rhythm that {pc.he} knocked back. The Lady attacks {pc.him} last."
  - text: You worked here one summer, and were sacked for sleeping on the job.
    in: [store]
    payoff: "{pc.first} used to sleep here in working hours. The nest behind the panelling has never been found, and holds a flashlight, a cushion and a diary that others may enjoy."
  - text: You saw your ex among the shoppers at nine, looking unwell, and pretended that you had not.
    in: [passage]
    payoff: "{pc.first} ignored an old love tonight, whose scarf is here. In the bag beside it is a letter to {pc.him}, stamped, and carried so long that the stamp is out of date."
  - text: You are terrified of shop dummies, and have always arranged your route to avoid them.
    in: [origin]
    payoff: "{pc.first} dreads dummies, and so notices everything about them. If {pc.he} admits it here, {pc.he} can tell the living Lady from plaster at a glance from now on."
  - text: You have spent the money that the others gave you for the holiday. You were counting on tonight’s raffle.
    in: [vault]
    payoff: "{pc.first} has spent the party’s holiday fund. An envelope here holds almost exactly that sum, and is marked “For poor Mr {husband.last}, from all the shops”."
  - text: You signed up for Benway’s consumer panel, then sent a friend in your place.
    in: [office]
    payoff: "A register of Benway’s consumer panel lists {pc.first} as deceased. The friend who went in {pc.his} place is the next seedbed or crier met, wearing {pc.his} name on a sticker."
  - text: You told a man with a photograph that you had seen his wife with somebody. You only wanted to get away.
    in: [hide]
    payoff: "{pc.first} once told {husband.first} that {pc.he} had seen his wife with a man. His notebook lies here. Five weeks of asking have produced that one entry, underlined."
  - text: You helped to fit these shutters, and know that one was ordered with no handle on the inside.
    in: [exit]
    payoff: "{pc.first} fitted the shutters and asked no questions. {Pc.his} initials are on this motor. By owning up and slackening the brake, {pc.he} cuts the five turns to four."
  - text: You have been following the others’ lead all night because you lost your glasses in the rush, and daren’t say.
    in: [safe]
    payoff: "{pc.first} has been hiding the loss of {pc.his} glasses. Lost property here has a pair that will do, in diamanté. {Pc.he} now sees what is on everybody’s clothes."
  - text: At nine you could have rolled under the shutter. You stayed for one of the others, who does not know.
    in: [safe]
    payoff: "A tape here shows {pc.first} halfway under the shutter at nine, then crawling back. Ask who it was for. Once tonight, {pc.he} may take a blow meant for that person."

entrances:
  - text: You have been in a changing cubicle since nine, in trousers that you have not paid for. You come out holding a weapon and the hanger.
  - text: You were stuck between floors in the goods lift, and heard all of it. You have just forced the hatch with the weapon in your hand.
  - text: You have stood in a window display for two hours, armed, pretending to be a dummy. For the last twenty minutes, so did the one next to you.
  - text: You came to mend a freezer, and worked through everything with headphones on. You have your tools, and would like somebody to sign.
  - text: You were inside the prize cake, waiting for a cue that never came. You have picked up a weapon on the way here.
  - text: You lay down with the others when they fell, and got up when they did. You have been shuffling ever since, with a weapon up your sleeve.
