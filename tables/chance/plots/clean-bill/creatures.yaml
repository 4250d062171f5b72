# Zombies are the other travellers. Hounds are the army's sniffer dogs, sent in and never called back.
scenes:
  - {foes: zombie, count: 1, tags: [corpses], see: "A **man** in driving gloves holds his papers out to you, at arm’s length.", detail: "{Foes} has been waiting to be checked, and the hand has swollen round the passport. He grabs whoever ignores him. Glance at it and wave him on, and he goes."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **woman** stands with her back to you, patting pink cream on to her cheekbone.", detail: "{Foes} found an empty jar, and has rubbed down to the bone. She turns on any footstep, for an opinion. Pass with Stealth, or tell her that she looks well."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **soldier** in a gas mask sits hugging his knees. The eyepieces are full.", detail: "{Foes} was left behind on the day of the sealing. He cannot see, and lunges at voices. Go by in silence, or throw something for him to follow."}
  - {foes: zombie, count: 1, tags: [corpses], see: "A **mother** walks up and down, jogging a rolled bath mat against her shoulder.", detail: "{Foes} attacks anyone who makes a noise above a whisper. Tiptoe past while she is at the far end of her walk."}
  - {foes: zombie, count: 1-2, tags: [corpses, confinement], see: "A **mattress** has been roped into a roll, and there is hair at one end.", detail: "The guests tied up {foes} in it, and the rope is down to one strand. It parts if anyone lingers three turns. A fresh knot (Repair) holds all night."}
  - {foes: zombie, count: 1-3, tags: [corpses], see: "From under a heap of spread **road maps** comes the sound of slow chewing.", detail: "They cover {foes}, and what is left of the navigator. The meal goes on unless the paper is lifted or trodden on. Step round it with Stealth."}
  - {foes: zombie, count: 2-3, tags: [corpses], see: "{N} **travellers** sit on the ground as if in a car, swaying at the bends.", detail: "{Foes} believe that they have been let through. They get out for anyone who stands in front of them. Go round behind."}
  - {foes: zombie, count: 2-4, tags: [corpses], see: "{N} **guests** stand in line, with thermometers pushed through their cheeks.", detail: "{Foes} are lined up for the morning inspection, and seize whoever hurries. Walk slowly down the row, looking at each (Acting), and they hold still."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **people** in nightclothes stand with their heads tipped back, mouths open.", detail: "{Foes} are waiting where the Late Guest drops its leavings. They notice nothing below chest height. Crawl, or toss something up high."}
  - {foes: zombie, count: 2-6, tags: [corpses], see: "{N} **coach passengers** shuffle in a ring, tied wrist to wrist with tights.", detail: "{Foes} agreed to stay together whatever happened. They close round anyone in reach. Hook the tights over something (Athletics) and they wind themselves up."}
  - {foes: zombie, count: 2-5, indoors: true, tags: [corpses], see: "{N} **guests** lean with their ears against the wall, and have stuck there.", detail: "{Foes} died listening to the neighbours. A voice in this room tears them loose, which takes a turn. Signs and whispers are safe."}
  - {foes: zombie, count: 2, tags: [corpses], see: "An old **couple** are taking each other’s pulse, with their fingers sunk right in.", detail: "{Foes} drop it for a wrist that really beats. Keep more than {reach.near} away, and they go on trying."}
  - {foes: hound, count: 1, tags: [animals], see: "A skinless **dog** in an army harness sits down and stares at one of you.", detail: "{Foes} is making a find, as trained, and springs if nobody rewards it. Throw it anything at all, and it carries that off."}
  - {foes: hound, count: 1, tags: [animals], see: "A long **lead** slides across the ground, with a glove still holding the loop.", detail: "At the other end is {foes}, circling to get behind the party. Tread on the lead and tie it off (Athletics), or leave before the circle closes."}
  - {foes: hound, count: 1-2, tags: [animals], see: "Something wet is working along a row of **suitcases**, sniffing each in turn.", detail: "The search, by {foes}, will reach the party in three turns. Leave a bag or a coat at the end of the row, and it starts again."}
  - {foes: hound, count: 2-3, tags: [animals], see: "{N} raw **Alsatians** lie in a line, chins on paws, not panting.", detail: "{Foes} were told to stay, five days ago. Running releases them. So does the word “go”. Walk."}
  - {foes: hound, count: 2-4, tags: [animals, gore], see: "{N} **dogs** in khaki coats are pulling a sleeping bag in different directions.", detail: "{Foes} have nearly got it open. Slip by with Stealth, or bark “Leave it!” like a sergeant (Interrogation), and they slink off."}
  - {foes: hound, count: 1-3, indoors: true, tags: [animals], see: "Low along the wall runs a wet red **stripe**, ending behind some luggage.", detail: "It was rubbed there by {foes}, now lying in wait. The stripe gives fair warning. Keep to the other wall and make no sudden move."}

wandering:
  - {foes: zombie, count: 1, text: "{Foes} comes along with a room key, trying it in everything, and then in you."}
  - {foes: zombie, count: 1, text: "{Foes} is back from the wire, wearing several yards of it."}
  - {foes: zombie, count: 1-2, text: "A white pillowcase on a stick comes round the corner, carried by {foes}."}
  - {foes: zombie, count: 2-3, text: "{Foes} have heard that there is a bus, and have brought their cases."}
  - {foes: zombie, count: 2-4, text: "The searchlight passes, and shows {foes}. When it comes back they are much nearer."}
  - {foes: zombie, count: 2-6, text: "{Foes} arrive with their sleeves rolled up, holding out their arms for the test."}
  - {foes: hound, count: 1, text: "{Foes} trots up and lays a handler’s whistle at your feet. The lips are still on it."}
  - {foes: hound, count: 2-3, text: "{Foes} come in line abreast, noses down, sweeping the ground as they were taught."}
  - text: The loudhailer gives the time until dawn, and asks whether anyone has a preference about remains.
  - text: The three guests call goodnight to each other. A minute later, one voice on the roof does all three again.
  - text: A warm pink drop lands on the back of somebody’s hand.
  - text: Out at the barrier a dog barks once, and there is one shot.
  - text: A tanker reverses up to the wire. The smell of petrol comes over on the wind.
  - text: Overhead, paper rustles. There is a pause, and then somebody says “Oh, no. Oh, no,” very quietly.
