reasons:
  - text: You were carrying two mugs of tea across the camp, and somebody held a door. The other mug was for your mother, who will be wondering.
  - text: You spelt your name out twice for the evacuation clerk, to be sure that it was down properly. It was.
  - text: Your neighbour vanished from the camp three nights ago, between the bunk and the tap. You have been feeding her cat and not asking.
  - text: You and your sister made it up on the evacuation train, after nine years. You have had six days of her, and want more.
  - text: You have never been on a guest list in your life, and have stood in the rain outside a good many. It would be this one.
  - text: You are halfway through reading a long book aloud to your son. He has promised not to go on without you.
  - text: You worked a hotel door for two winters. You know how much can be hated from behind a pleasant face, and where the staff cut corners.
  - text: You are the last person living who remembers your grandmother’s village. You had always meant to write it down.
  - text: You noticed that the people missing from the camp had all boarded the same train as you. You were on your way to tell somebody.
  - text: You are getting married in the spring, if there is one. You had been arguing about whom to leave off the list.
  - text: Your father waits by the camp gate whenever you go out, however old you get. He will be there now, without a coat.
  - text: You swapped places in the registration queue with a man who was in a hurry. You hope that he is sleeping well.
  - text: You cannot leave a house without going back to try the door. At last there is one that really has been left open.
  - text: You spent twenty years making your name in your trade. It is about all that you brought out of the city.
  - text: Your best friend went missing at midnight yesterday, in the middle of telling you a joke. You would like to find out how it ends.
  - text: An unclaimed little girl at the camp asked you to look out for her father, if you were ever in a tower. You said that you would.
    tags: [children]

secrets:
  - {in: [upper], text: You have often thought that your family would be better off if they had never heard of you., payoff: "{pc.first} thinks that the family would be better off without {pc.him}. Here lies a camp noticeboard slip, dropped by last night’s page, in which they ask anxiously after {pc.him}."}
  - {in: [middle], text: "You owe more money than you can ever repay, to people who never forget a face.", payoff: "{pc.first} is deep in debt. The lender’s coat is here, pressed flat, with the account book in it. Striking off would clear the rest. Do the others notice the relief?"}
  - {in: [lower], text: "When the sirens went, you shut a door on somebody who was running for it.", payoff: "{pc.first} once shut a door on someone. A voice in the wall murmurs, as one professional to another, that it was nicely done. That is a fright."}
  - {in: [tunnels], text: You registered for the evacuation under a dead friend’s name., payoff: "{pc.first} registered under a dead friend’s name. The walls whisper that name, then the true one, with an apology for the error. Everybody hears."}
  - {in: [office], text: You saw a white glove in the camp two nights ago and told nobody., payoff: "{pc.first} saw a white glove in the camp, and kept quiet. It took the man from the next bunk, whose bag is here. Owning up aloud clears one failed scare."}
  - {in: [hide], text: "You wrote the others’ names in the register yourself, to keep you all together.", payoff: "{pc.first} put everyone on the same page. A carbon of it lies here, in handwriting that they all know."}
  - {in: [upper], text: You always contrive to go through doors second. You are very good at it., payoff: "{pc.first} never goes first. Here the others happen to hang back, and all notice. Leading the way now earns +2 on the next scare roll."}
  - {in: [middle], text: You have a child whom you have never met. You send a card each year., payoff: "{pc.first} has a child, and sends cards. One stands here on somebody’s desk or shelf, kept and soft with handling. So there is a person to be forgotten by."}
  - {in: [lower], text: You once worked in this lobby and were sacked for sleeping. You knew where to hide., payoff: "{pc.first} used to sleep on duty here, and knows a nook with no door. One rest in it does not count towards the clock."}
  - {in: [tunnels], text: "You were going to leave your partner this week. The letter is under their pillow, at the camp.", payoff: "{pc.first} left a goodbye letter. A busker, far off, recites it, having heard {pc.him} muttering. Ask whether {pc.he} still means it."}
  - {in: [store], text: You have been stealing from the empty bunks of the people who vanish., payoff: "{pc.first} robbed the vanished. A note here, from one of them, asks that her watch go to her son. It is on {pc.first}’s wrist."}
  - {in: [origin], text: "You have dreamed for years of someone enormous walking towards you, and you wake up happy.", payoff: "{pc.first} has dreamed fondly of the Guest. Here it knows {pc.him}, and quickens its step. {Pc.he} need not roll a scare on seeing it, and the others see the smile."}
  - {in: [vault], text: You can no longer picture your late brother’s face. You pretend that you can., payoff: "{pc.first} has lost a brother’s face, and knows what forgetting is like from inside. Ask {pc.him} to tell the others, before anyone takes the pencil."}
  - {in: [office], text: "You typed up part of the evacuation register, and left out people whom you disliked.", payoff: "{pc.first} left enemies off the register, and so saved their lives. A draft page here shows the gaps, with {pc.his} initials."}
  - {in: [lower], text: You were a pickpocket at fourteen. Your fingers have never quite retired., payoff: "{pc.first} picked pockets. A fold of maroon pokes from the wall here. Dexterity 11+ lifts a brass button, which the doorman will stop to sew on, missing one slam."}
  - {in: [middle], text: You are in love with one of the others. Nobody outside this group matters much to you., payoff: "{pc.first} loves one of the party. The temps have laid their two place cards together, with a flower. The doorman notices everything."}

entrances:
  - text: "A cupboard opens, and {pc.first} is shown out of it with a bow. The name was overleaf, at the end of the party’s page."
  - text: "{pc.first} was fetched with the party, but through a different door, and has been sitting in the exact middle of a floor ever since."
  - text: "A dish cover the size of a bath lifts at one edge. {pc.first}, who is on the same page and was laid out early, asks if they have gone."
  - text: "{pc.first} drops from overhead, having come all this way by ducts without using a single doorway."
  - text: "{pc.first} steps in backwards, still calling to somebody at the camp, with a ticket pinned on that says “Late, with apologies”."
  - text: "One of a row of hanging coats has feet. {pc.first} was checked in at midnight, and has only just worked the hook loose."
