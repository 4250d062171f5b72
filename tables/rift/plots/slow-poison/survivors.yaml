reasons:
  - text: You were stung last, and had to listen to it doing the others. You have counted them several times since waking.
  - text: You have carried an adrenaline pen for twenty years in case of wasps. You used it on the first night, and feel that you are owed something.
  - text: Your daughter is at the camp with a stranger who agreed to watch her for five minutes. That was three days ago.
    tags: [children]
  - text: You have been angry since you were eleven, and it has got you everything that you have. This evening you cannot find it.
  - text: You pushed one of the others out of the way of the sting. It stung you, then them, and you would still like it mentioned.
  - text: You nursed your father to the end, and he fought for every hour. You promised him that you would be just as difficult.
  - text: You grew up on an orchard. You recognised the way that it looked along the row of you, and have not slept well on it.
  - text: You faint at needles, and are about to fight your way down a skyscraper for one.
  - text: You were to be married on Saturday week. Your ring finger has swollen, and you keep thinking about the fitting.
  - text: Your last words to your sister were about a parking space. You do not intend to leave it there.
  - text: You played dead on the first night, very well. It waited until you opened one eye.
  - text: You have written your children’s names on the back of your hand, in case a time comes when you need reminding.
    tags: [children]
  - text: You had just finished two years of treatment, and rung the bell on the ward. You are not handing this body over now.
  - text: You hit it with a chair on the first night. It took the chair away, set it upright, and sat you on it.
  - text: Your dog is tied to a tent pole at the camp, facing the spot where you vanished. He will not have moved.
  - text: You woke once in the fever, and saw a soldier crying with temper as he changed your dressing. You would like to thank him.
  - text: You have never in your life been picked first for anything. You noticed that it started with you.

secrets:
  - {text: "You woke on the second night and crept out, just to look at the thing that stung you. You stayed an hour.", in: [upper], payoff: "{pc.first} crept out to sit with the scorpinator. {Pc.his} jacket is here, folded, between two claw marks. It always squeezes {pc.him} first, and attacks {pc.him} last."}
  - {text: "You were stung twice. You have kept your collar up.", in: [middle], payoff: "{pc.first} had a double dose, and here the second sting soaks through. Until cured, {pc.he} is one step ahead of the clock, but reaches step 6 with the others."}
  - {text: "When it came, you held one of the others in front of you. They do not remember.", in: [upper], payoff: "{pc.first} used a friend as a shield. The bruises on that friend’s arms have ripened into handprints, and here the light is good. Owning up clears a scare tick."}
  - {text: "You have been in pain every day for nine years. Since the sting you have not, and you dread the cure.", in: [vault], payoff: "The serum will give {pc.first} back nine years’ pain. {Pc.he} cannot take it unaided, and must ask someone, aloud. That person has +2 on their next roll."}
  - {text: "You licked your own wrist, and it was the best thing that you have ever tasted.", in: [lower], payoff: "{pc.first} has been tasting {pc.his} own wrist, and here the sleeve rides up. It is a fright for the others. The sodden cuff will lure away any one group of creatures."}
  - {text: "A young man begged you to come downstairs with him. You were awake, and kept your eyes shut.", in: [lower], payoff: "{pc.first} shammed sleep when the greengrocer’s son asked for company. Scratched here is “Nobody came, doing it myself.” Ask whether {pc.he} will tell his mother."}
  - {text: "You found a syringe on the sergeant while he tended you, and used it on yourself. It was only morphine.", in: [office], payoff: "{pc.first} stole what {pc.he} took for the only cure. A note here from Monnohan names the thief, forgives {pc.him}, and says where he hid a first aid kit: under the note."}
  - {text: "You have started to understand the scorpion’s clicking. Mostly it says “there, there”.", in: [middle], payoff: "{pc.first} understands the scorpinator’s clicks, and here answers one without thinking. Once tonight {pc.he} can tell it to wait, and it loses a turn."}
  - {text: "You were called up to drive for an army medical team, and sent a sick note.", in: [origin], payoff: "{pc.first} dodged this posting. {Pc.his} name is crossed out on a kit bag, and the replacement lies beside it. The bag holds a road flare and a photograph of twins."}
  - {text: "One of your toes came off in your sock. You have told nobody, and have kept it.", in: [passage], payoff: "{pc.first} has been carrying a toe, which falls out of a pocket here. Thrown, it distracts the scorpinator for one round."}
  - {text: "You helped to pour the army’s concrete in the tunnel, and heard people knocking on the far side.", in: [exit], payoff: "{pc.first} helped to plug the tunnel, and here are the marks of the knocking. {Pc.he} knows the hatch’s trick, which is worth one success if {pc.he} explains how."}
  - {text: "You stole from the fruit stall outside this tower every morning for a year. The woman always looked the other way.", in: [hide], payoff: "{pc.first} used to steal from {grocer.first}, who knew, and left the best fruit within reach. If {pc.he} gives her the serum, the Healing roll is at +2."}
  - {text: "You have decided that if there are too few doses, you will take one first and argue afterwards.", in: [vault], payoff: "{pc.first} meant to grab a dose, and has one in hand before anyone has counted. There are enough. Everyone saw."}
  - {text: "You recorded a goodbye during the fever, and said exactly what you think of everyone here.", in: [tunnels], payoff: "{pc.first}’s feverish opinions of the party come echoing out of the dark, from a busker far off. Have the player supply them. The anger gives everyone +2 on their next Psychiatry roll."}
  - {text: "You signed the safety certificate for the works under this tower, without going down to look.", in: [origin], payoff: "{pc.first} passed these works as safe, and the certificate hangs here, framed. {Pc.he} recalls a gas cylinder listed on it, and finds it: Heavy, one throw, 4d10 blast damage to all near."}
  - {text: "Your brother worked in this tower. You have told the others that he got out.", in: [office], payoff: "{pc.first}’s brother never left, and what remains is here in a birthday cardigan, with a happy note. It is a fright, and clock step 5 never affects {pc.him}."}
  - {text: "You have given the thing that stung you a name, and say goodnight to it under your breath.", in: [passage], payoff: "{pc.first} has named the scorpinator, and lets the name slip here. From behind a wall comes an answering tap. Once tonight it will come when {pc.he} calls, wherever that is."}

entrances:
  - text: You were stung on the same night as the others, and it put you somewhere warmer to come on. You have climbed down, found a weapon, and followed the smell.
  - text: A claw comes through the wall, sets you down among these people, and pats you. It likes to keep its stung together. You are still holding your weapon.
  - text: You were the medical team’s driver, and took a sting three nights ago. You hid it, ran, and have been armed and lost ever since.
  - text: You have spent three days in a cold store, hoping to keep. It has not worked. You come out with a weapon and frost in your eyebrows.
  - text: You were stung, and on your way to give yourself up to it, when you stubbed your toe and lost your temper. You have picked up a weapon while it lasts.
  - text: Your friends taped you into a chair after you were stung, and then went to it one by one. You have just slid free, and taken the weapon that they left.
