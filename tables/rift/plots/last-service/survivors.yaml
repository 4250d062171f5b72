reasons:
  - text: You gave up your seat on an evacuation train, and have been quietly proud ever since. You feel that the universe might have taken it into account.
  - text: You commuted on this line for nine years, and know where to stand for the doors. You do not intend to die on it as well.
  - text: Your brother was to follow on the 23.52. You have met every lorry at the camp for four days, holding his other coat.
  - text: You had just reached the front of a six-hour queue for blankets when the rift took you. You still have the ticket, and mean to use it.
  - text: You left a neighbour’s child minding your place at the camp, and said that you would be two minutes.
  - text: You once had an interview in this tower, and were shown out by way of the goods lift. You would quite like to watch it fall, from outside.
  - text: Your mother is in the camp’s hospital tent, and will take her tablets from nobody else. The next are due at eight.
  - text: You signed the petition asking the army to bomb the block. It seemed a sensible measure at the time.
  - text: You have been late for everything, including your own wedding. The others have agreed to tell you that the bombing is at five.
  - text: You were asleep when the rift took you, and have your boots on over your pyjamas. Part of you is still waiting to wake.
  - text: Your father drove trains on the loop, and taught you that there is always another one coming. He meant it as a comfort.
  - text: You had finally decided to propose, and the person was just turning round to listen. You would like to finish the sentence.
  - text: You saw the air tear and grabbed a friend’s sleeve to pull them clear. It worked the other way.
  - text: You lost your house, your job and your street this week, and found that you still wanted breakfast. You are going on that.
  - text: You have been writing down the names of everyone who got out, for the families. The only copy is in your pocket.
  - text: You have avoided the subway since it once stopped for three hours with you in it. You left the city on foot. This time there is no choice.

secrets:
  - {text: "You stole somebody’s pass for an early evacuation train. Its owner was moved to the 23.52.", in: [office], payoff: "{pc.first} stole a train pass. Its owner worked here, and has left a note: “Pass gone, so I’m on the 23.52.” Telling the others clears one scare tick."}
  - {text: "You held a train door shut against a man who was running for it. He had a green umbrella.", in: [exit], payoff: "{pc.first} shut a train door on a man with a green umbrella. The umbrella shows in one of the worm’s windows. It is a fright, for {pc.him} alone."}
  - {text: "You were not snatched. You saw the tear opening, thought of something that you had left at home, and stepped in.", in: [upper], payoff: "{pc.first} stepped into the rift on purpose, and the others were pulled after. From here {pc.he} can see {pc.his} own street, burnt flat. Ask what it was for."}
  - {text: "You drove a works trolley one summer, and were sacked for crashing it.", in: [exit], payoff: "{pc.first} once crashed a works trolley, and this one has the dent. If {pc.he} owns up and drives, the tests are at +2."}
  - {text: "You have a letter from the hospital that gives you about a year. You have told nobody.", in: [vault], payoff: "{pc.first} has been given a year to live. The letter slips out beside the lever, where anyone might read it and do the sum. A year is still a year."}
  - {text: "You delivered crates to the deep works for cash, and were told not to shake them.", in: [origin], payoff: "{pc.first} made deliveries to the rift project, and {pc.his} signature is on every crate. {Pc.he} remembers where the site kept a first aid kit. It is still there."}
  - {text: "You were engaged to the station supervisor’s lodger, and still owe the supervisor a month’s rent.", in: [lower], payoff: "{pc.first} owed the supervisor money. A loudspeaker here says {pc.his} name in that voice, and “no hurry, whenever you can.” It is a fright for everyone."}
  - {text: "You told the camp that your flatmate was already out, to avoid going back for her. You do not know that she was.", in: [middle], payoff: "{pc.first} lied that a flatmate was safe. Her name is on the warden’s list here, among the eleven who left by trolley. {Pc.he} clears every scare tick."}
  - {text: "You have been selling places on a train that does not exist. The money is in your socks.", in: [passage], payoff: "{pc.first} sold forged train tickets. A family’s four lie here, with a note on where to wait. The handwriting is plainly {pc.first}’s."}
  - {text: "You cannot stay awake on trains. The sound of one puts you out like a lamp.", in: [tunnels], payoff: "Trains send {pc.first} to sleep. At the first rumble here {pc.he} nods off standing up, and wakes a minute later with one scare tick gone."}
  - {text: "You worked in this tower until last month, and still pretend to. You have been spending the days in the library.", in: [office], payoff: "{pc.first} has hidden being sacked from this tower. {Pc.his} things are here in a box, labelled with the date. They include a working flashlight."}
  - {text: "Your sister flies bombers. She told you the hour two days ago, and that she had volunteered.", in: [upper], payoff: "{pc.first}’s sister is leading the raid. A field radio here reaches her for one sentence. If it is a good one, the tunnels stand ten minutes longer."}
  - {text: "You pulled the emergency cord on your evacuation train, in a panic. Every train behind it ran late.", in: [vault], payoff: "{pc.first} pulled the cord, and delayed the evacuation. The register here gives the carriage and a description. Without that, the last train would have left at 23.30."}
  - {text: "You recorded the subway’s door warning, years ago, for a flat fee. Nobody has ever recognised you.", in: [exit], payoff: "{pc.first} is the voice of the door warning, and the worm learned it. Once, by saying “Stand clear”, {pc.he} can make it let somebody go."}
  - {text: "You have already decided which of the others you would leave behind. It took no time at all.", in: [vault], payoff: "{pc.first} has long known whom {pc.he} would leave. Seeing the lever, {pc.he} looks straight at that person, and everybody notices. Have the player say who."}
  - {text: "A Sergeant Monnohan carried you into the camp when you fainted. You took his wallet on the way.", in: [store], payoff: "{pc.first} stole Monnohan’s wallet. He has left an IOU here, signed “Monnohan, wallet mislaid”. The wallet has his sister’s tent number, and somebody owes her a visit."}

entrances:
  - text: The rift took you from the camp a moment after the others, and has taken its time. You drop from the ceiling, still holding a tent peg and a weapon.
  - text: You were twelfth in the warden’s group, and went back for your glasses. The trolley left. You have been armed and very quiet for two days.
  - text: You were waiting for the train, and something about the way that it licked its doors put you off. You found a weapon and a corner, and here come people.
  - text: You slept through the whole evacuation with earplugs in. You have since read a leaflet, armed yourself, and begun running.
  - text: You came in across the rooftops to loot, and your plank has fallen. You have a weapon, eleven wristwatches, and no excuse for not knowing the time.
  - text: You followed a kind voice for hours, always just round the next corner. Then it said something in yours. You back into the party with your weapon raised.
