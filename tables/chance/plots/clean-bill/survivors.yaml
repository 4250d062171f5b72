reasons:
  - text: You said that the back road would be quicker, and that they could not possibly have closed it. Nobody has brought this up yet.
  - text: Your mother is in a home nine miles past the barrier. She puts her coat on every morning, because you said that you would come.
  - text: It was your car. You had just had the clutch done, and you watched a corporal put a flare in it.
  - text: You sent your family ahead a fortnight ago, and stayed to drain the pipes. You have been checking every parked car for theirs.
  - text: You start a new job on the other side on Monday. The letter is in your shoe, and is the only plan you have.
  - text: You nursed your neighbour to the end, and then for two days after, because she went on asking for water. You want to be somewhere else.
  - text: You only came along to share the petrol money. You still have the receipt, and mean to settle up.
  - text: You were turned back at three other roadblocks. This is the first at which anyone has said “if”.
  - text: Your brother is a conscript somewhere on the cordon. Every gas mask that you see might be his.
  - text: You promised a dying man that you would post his letter from a clean town. It has a stamp on already.
  - text: You spent your honeymoon at this motel. You told the others that at least the beds were good.
  - text: You ate the last tin in the house on Sunday. When the others sounded their horn outside, you did not ask where they were going.
  - text: Your name was printed in a list of the dead. You would like to reach an office and have that corrected.
  - text: You once left someone behind a locked door, because everybody agreed that it was best. You joined this journey to get out of earshot.
  - text: You gave blood every spring for twenty years, and have the badge. You felt sure that it would count for something at the barrier.
  - text: Your daughter had a baby last week, beyond the cordon. You heard it cry down the telephone before the lines went.

secrets:
  - {text: "You have a bite on your calf. It was an ordinary dog, you are almost sure.", in: [start, passage], payoff: "{pc.first} is hiding a dog bite, and here the bandage slips. It is clean, as a test of {skill.medic} shows. Let the others decide before anybody rolls."}
  - {text: "You sold Benway products for a year, and were good at it.", in: [origin], payoff: "{pc.first} once sold for Benway, and knows the packaging here. If {pc.he} owns up, {pc.he} recalls the small print: the customers cannot taste or dream."}
  - {text: "You have had no sense of taste since a fall, years ago. You always say that it is very nice.", in: [hide], payoff: "{pc.first} cannot taste. When they meet the maid, she offers round salted water as a test, and watches. Until it is explained, she keeps somebody between herself and {pc.first}."}
  - {text: "You have a forged health pass. It is for one person.", in: [office], payoff: "{pc.first} has a forged pass for one. Here lies another from the same forger, with a bullet hole in it. Burning it in front of the others earns one reroll."}
  - {text: "You talked to your father through a door for three days after he died. It was the best you ever got on.", in: [passage], payoff: "{pc.first} kept a dead father talking, and knows the sound. Once, {pc.he} may ask the GM to name one guest who is certainly alive, but must tell the others how {pc.he} knows."}
  - {text: "You told the soldiers that one of your friends had a cough, hoping to be let through yourself.", in: [exit], payoff: "{pc.first} informed on a friend. Here the loudhailer thanks {pc.him} by name, and asks whether the cough is any better."}
  - {text: "You cannot drive. You have been finding excuses all the way here.", in: [exit], payoff: "{pc.first} has hidden that {pc.he} cannot drive. Here somebody will ask. If {pc.he} admits it and takes a lesson, whoever teaches has +1 to start the minibus."}
  - {text: "You have been taking pills to stay awake, and cannot remember when you last dreamed.", in: [safe], payoff: "{pc.first} has been living on pills. Here {pc.he} drops off for ten minutes, hardly breathing, and wakes with no dream to tell. It heals 1 damage."}
  - {text: "You stayed here once under another name, and left without paying.", in: [office], payoff: "{pc.first} once skipped the bill here, and {pc.his} photograph is pinned up. {Pc.he} remembers the loose panel, and can get past one lock without noise, though slowly."}
  - {text: "You drove past a family on the road yesterday, while the others slept.", in: [start], payoff: "{pc.first} left a family by the road. Their pushchair is here, where the soldiers threw it. If {pc.he} tells the others, {pc.he} has +1 on any test to fetch someone."}
  - {text: "Someone you love is shut in your cellar at home. You want whatever would make them talk again.", in: [vault], payoff: "{pc.first} has a dead loved one at home. The gold ampoule would buy a day with them. Let {pc.him} see it first, and ask whether {pc.he} mentions it."}
  - {text: "You sat on a jury that convicted the wrong person. You were the one who was sure.", in: [passage], payoff: "{pc.first} once helped to convict an innocent. At the next talk through the doors, a guest asks {pc.him} to be the judge, as having an honest voice. Give {pc.him} the casting vote."}
  - {text: "You have been hiding a tin of peaches from the others since Tuesday.", in: [hide], payoff: "{pc.first} has hoarded peaches, and here the tin rolls out. Shared, it heals everyone 1 damage. Given to the maid, it buys the name of one living guest."}
  - {text: "You deserted from the cordon further north. You know what they do at dawn.", in: [exit, store], payoff: "{pc.first} is a deserter, and recognises the mortar markers from here. If {pc.he} explains how, the whole party can avoid the damage from one shell."}
  - {text: "You talk in your sleep, and you have said something unforgivable about one of the others.", in: [origin], payoff: "{pc.first} muttered something cruel tonight, and was overheard. Here it comes from the ceiling, in {pc.his} own voice. Ask the player what it was."}
  - {text: "You take your own pulse every few minutes. Twice today you could not find it.", in: [safe], payoff: "{pc.first} fears being dead already. If {pc.he} asks someone to feel for a pulse, it is there, going like a rabbit’s. Each of the two may reroll one failed test."}

entrances:
  - text: You have been lying in the boot of a parked car since the first week, living on a case of lemonade. You climb out, armed, at the sound of ordinary swearing.
  - text: The soldiers caught you in a ditch, and have just pushed you through the wire. They threw your weapon in after you.
  - text: You were a cook at the roadblock until you sneezed. You arrive in your apron, with a weapon and a grievance.
  - text: You have been hiding in an empty water tank, listening to something crawl over the lid. Tonight it said goodnight to you. You have taken your weapon and got out.
  - text: You crawled half a mile along a drain, weapon in your teeth, to get past the cordon. It has brought you up here.
  - text: You have been shuffling about among the dead guests for days, with a weapon under your dressing gown. You would like someone to take your pulse, please.
