reasons:
  - text: The witness’s fee is a month’s pay for writing your name. You have already spent it, on something that the shop will not take back.
  - text: Your mother plucked pigeons for {firm} until her hands gave out. You want to see the old man in his box, and check the screws.
  - text: The solicitor’s letter had your middle name right. You have never told it to anyone, and would like to know who did.
  - text: A friend of yours is alive because of the firm’s serum. She asked you to lay a flower on the coffin, and you have it in your pocket.
  - text: You saw what the firm’s animals did to a border village, on a tape that was never broadcast. You came to see what sort of house it paid for.
  - text: You have never been inside a house with a name. You had your shoes mended specially, and looked up which fork to use.
  - text: The others were going, and you are the only one who can read a map. You said twice on the way that you should all turn back.
  - text: You once wrote to {sir} asking for a job. He corrected the letter and sent it back. You would like to outlive him in person.
  - text: You believe that witnesses sometimes get left something. A clock would do. You have brought a large, empty bag.
  - text: Your family’s farm is now the firm’s testing paddock. You hope to find out what they buried there, and whether it was dead.
  - text: You fainted at the firm’s blood van last spring, and woke to find a doctor measuring your head. You have some questions for her.
  - text: "{heir.first} {founder.last} once tuned your piano and would take no money. She has not answered her telephone since the funeral."
  - text: You were promised a day’s shooting. It is the first holiday that you have had in three years, and you mean to enjoy it.
  - text: You said no to the first letter. The second came with a receipt for all your debts, which the estate had bought.
  - text: A newspaper will pay well for a description of the corpse. Nobody has had a photograph of {sir} in twenty years.
  - text: You missed your own father’s funeral, for a poor reason. You have been going to other people’s ever since.
  - text: A pigeon has sat outside your bedroom since spring, with the firm’s ring on its leg. You came to ask them to stop it.

secrets:
  - text: The firm paid you to bring your friends to its blood van last spring. You got a set of glasses.
    in: [office]
    payoff: "{pc.first} brought the others to the blood van, for a set of glasses. The signed coupon is here for anyone to read. {sir} thanks {pc.him} aloud, by name."
  - text: You practised the dead man’s signature all week, in case the will could be improved.
    in: [office]
    payoff: "{pc.first} can forge {sir}’s signature. There is headed paper here. One written order, held up, sends any group of zombies out of a room."
  - text: You spent a summer mucking out for the firm, and signed a paper promising to forget it.
    in: [store]
    payoff: "{pc.first} once mucked out for the firm, and spots one of its feed tins here. Rattling it makes any creature but {sir} stop and gape for a round. It works twice."
  - text: Your brother takes the firm’s serum every week. You have told nobody how ill he was before it.
    in: [origin]
    payoff: "{pc.first}’s brother lives on the serum. His name is on a bottle filling at the casket’s side. {sir} asks after him, warmly, in front of everyone."
  - text: You came to steal the spoons. You have had a special lining sewn into your coat.
    in: [store]
    payoff: "{pc.first} came for the spoons, and here they are. Packed into that coat lining, they cancel one hit, then spill everywhere, loudly."
  - text: Your grandmother was a maid here, and left suddenly. You have the founder’s chin.
    in: [passage]
    payoff: "{pc.first} may be {sir}’s grandchild. His portrait as a young man hangs here and settles it, for all to see. He will not Lash {pc.him} until {pc.he} has hurt him."
  - text: You were a plumber’s mate for a year, and were sacked for flooding a convent.
    in: [passage]
    payoff: "{pc.first} was once a plumber’s mate, and spots a stopcock here. Shutting it keeps feelers out of this room and those next to it, all night."
  - text: A rival firm has offered you a house for one ounce of the deceased. You have brought a jam jar.
    in: [origin]
    payoff: "{pc.first} was hired to steal a piece of {sir}. He knows, and offers one through a valve, if {pc.he} will urge the others to sign. It dies when he does."
  - text: You sent the old man a death threat every Christmas for nine years. You are afraid that one of them worked.
    in: [office]
    payoff: "{pc.first} sent {sir} nine death threats. They are framed here, with the sender’s name added. He wants an alibi for {day-6.date}, now, and the next feeler is for {pc.him}."
  - text: You never gave blood last spring. You sent a lodger with your card, and kept the biscuit voucher.
    in: [origin]
    payoff: "{pc.first} sent a lodger to give blood, and is no match. A pipe sniffs {pc.him} and says so, in disgust. No graft will take, so {pc.he} can sign unharmed."
  - text: You keep racing pigeons, and talk to them more frankly than to your friends.
    in: [exit]
    payoff: "{pc.first} confides in pigeons. A stray courier lands on {pc.his} wrist here, and can be carried. It will Jab one target of {pc.his} choosing, then leave."
  - text: You grow certain plants under lamps in your loft, and know more about herbs than you can explain.
    in: [store, source]
    payoff: "{pc.first} grows things in a loft, and sees that the weed in a crack here is a red herb, with a green behind it. The others may wonder how."
  - text: You asked the solicitor for everybody’s fee in advance, and said that you would pass it on.
    in: [office]
    payoff: "{pc.first} drew the whole party’s fees, and kept them. The receipt is on top of a spike here. What is left is in {pc.his} shoe."
  - text: The telephone rang four nights ago, and an old man asked whether your knees were good. You said yes.
    in: [start]
    payoff: "{pc.first} was rung by {sir} after his death, and knows this voice at once. He is fond of those knees, and will truthfully answer one question from {pc.him}."
  - text: You are frightened of plugholes, and have washed from a jug since you were five.
    in: [store]
    payoff: "{pc.first} has always feared plugholes. The one here winks. From now on {pc.he} hears feelers coming, and whoever {pc.he} warns has +2 to dodge them."
  - text: You have made a will of your own, leaving everything to one of the others. They have no idea.
    in: [safe]
    payoff: "{pc.first}’s own will falls out of a pocket here. Ask who inherits, and why. Once tonight, {pc.he} may take a hit that was meant for that person."
  - text: You owe money to {son.first} {founder.last}’s bookmaker, who told you to come back with something portable.
    in: [vault]
    payoff: "{pc.first} must bring a bookmaker something valuable. A gold pig here would clear the debt. It takes three slots, and squeals (loud) when first lifted."

entrances:
  - text: You were asked to witness too, and came early. You have been behind a curtain with your gun ever since a dead man took your coat.
  - text: Your train was late. The front door let you in, armed as the letter advised, and locked again. You have followed the noise.
  - text: You came to the funeral by mistake, two days before you were wanted. You do not drink tea. You have been living on wreath fruit and soda water.
  - text: You ignored your invitation, so the firm had you delivered. You have just cut your way out of a hamper, in which they had thoughtfully packed your things.
  - text: You are the reserve witness, and were told to sit in a cupboard until called. You have heard enough through the door to load your gun.
  - text: You tried the coal chute when nobody answered the bell, and a steel plate shut behind you. You arrive black to the eyes, holding your invitation.
  - text: You came this afternoon to witness the will, and a boar in armour stacked you with the furniture. You have only now got the label off.
