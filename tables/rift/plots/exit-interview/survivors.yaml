reasons:
  - text: You were the one who picked up the telephone. You have never been able to let one ring, and it has never once been good news.
  - text: You said “We promise” before the others had finished shaking their heads. They have not mentioned it yet.
  - text: "{firm} has been sitting on your claim for a flooded kitchen since last spring. You would like these people alive, and at a desk."
  - text: You once stayed four years in a job that you meant to leave every Friday. You knew that voice on the telephone at once.
  - text: A small girl at the camp asks every adult whether they have come from Claims. You are tired of saying no.
  - text: You left somebody behind in the evacuation, for reasons that everyone agrees were sound. Seven would go some way towards it.
  - text: You were a union representative for one bad winter. Nineteen days without a break is not something that you can walk past.
  - text: You only want the subway. But you gave your word with the others listening, and you have to share a tent with them.
  - text: Your father died at his desk, and was not noticed until the cleaners came. You have views on working late.
  - text: You cleaned this tower at night, years ago. One person in Claims used to leave you a biscuit, with a note.
  - text: You have been useless at the camp, where everything is done by people with armbands. Somebody has finally asked for you.
  - text: You were sacked by letter, and never got to say any of it. Any manager will do.
  - text: Your aunt works somewhere in insurance, and is on no list of evacuees. You never listened when she said which firm.
  - text: You count people, on buses and at parties, and cannot settle until the number comes right. The number is now seven.
  - text: The caller apologised for disturbing you. You find that you cannot leave anybody to die who would do that.
  - text: You have broken most promises that you ever made, and had resolved that morning to keep the next one, whatever it was.
  - text: You were on hold to this very department when the sirens went. You were told that your call was important.
secrets:
  - text: You have been a manager, and you made nine people redundant in one morning. You were good at it.
    in: [open-plan]
    payoff: "{pc.first} once sacked nine people before lunch. The manager senses a colleague, and offers a hand. Once tonight, it will put down a clerk if {pc.he} asks in the proper jargon."
  - text: You made a false claim to this firm, for a piano that never existed.
    in: [office]
    payoff: "{pc.first} claimed for an imaginary piano. The file is here, marked “Obviously lying, but sounds hard up. Pay it.” The initials are {senior.first}’s."
  - text: You crossed your fingers during the promise. You mean to slip away at the first chance.
    in: [lower]
    payoff: "{pc.first} never meant to keep the promise. A note waits here in sap: “Not a team player.” Owning up to the others clears one scare tick."
  - text: You heard a telephone ringing in this tower as your evacuation bus went by, and saw someone waving. You waved back.
    in: [atrium]
    payoff: "{pc.first} saw Claims signalling, and only waved. Mrs Adeyemi never forgets a face, and mentions it here or when they meet. She waits for an answer."
  - text: There are years of your life that you would pay to forget.
    in: [exit]
    payoff: "{pc.first} longs to forget some years. The manager can tell, and offers a form with the start date blank. It would take everything since, friends included."
  - text: You applied for a job in Claims, and were turned down. It still rankles.
    in: [middle]
    payoff: "{pc.first} was rejected by Claims. The application is here, marked “Would not stay.” Carried in the hand, it makes temps step aside even if {pc.he} runs."
  - text: You cannot disobey anyone in a tie. You have tried.
    in: [open-plan]
    payoff: "{pc.first} always obeys a tie. At the first “Take a seat”, {pc.he} sits unless {pc.he} passes Psychiatry 11+. Defying it aloud later gives +2 on that turn’s roll."
  - text: You were seeing Desmond from Claims, and had told nobody. You hope that he is one of the seven.
    in: [middle]
    payoff: "{pc.first} loved Desmond, who was eaten. His cardigan is here. When next met, the manager says “Leave it with me” in his voice, which is a fright."
  - text: You have a bar of chocolate, and have not told the others.
    in: [copy-room]
    payoff: "{pc.first} is hiding chocolate, and {caller.first} can smell it. Shared among the clerks, it gives them +2 to Dodge for the rest of the night."
  - text: You lost your job months ago, and went on leaving the house each morning with a briefcase.
    in: [passage]
    payoff: "{pc.first} spent months pretending to go to work, and is superb at it. From here on, temps ignore anybody who walks beside {pc.him}, paper or no paper."
  - text: You kill every houseplant that you are given, and have come to enjoy it.
    in: [origin]
    payoff: "{pc.first} has a gift for killing plants, and sees just where to cut the root here. The manager has 20 less health when next met."
  - text: You once let a colleague take the blame for your mistake. She never worked again.
    in: [office]
    payoff: "{pc.first} let a colleague be sacked in {pc.his} place. A glowing reference lies here, praising exactly that. Until {pc.he} tells someone, the manager attacks {pc.him} last."
  - text: You met Sergeant Monnohan’s wife at the camp. She gave you a message, and you said that you would pass it on.
    in: [vault]
    payoff: "{pc.first} carries a message for Monnohan from Marnie. His handwriting is all over this room. Ask what she said, and whether it should still be delivered."
  - text: You stole a first aid kit from the camp’s hospital tent, and sold it.
    in: [lower]
    payoff: "{pc.first} sold a stolen first aid kit. There is one on the wall here, sealed. {Pc.he} may take it, and say what happened to the other."
  - text: You are terrified of being responsible for anyone. You gave away a goldfish.
    in: [tunnels]
    payoff: "{pc.first} dreads being relied on. Here the nearest clerk takes hold of {pc.his} sleeve and keeps it. {Pc.he} has +4 to pull that one free."
  - text: You write down everything that happens to you, every night, in case you forget.
    in: [vault]
    payoff: "{pc.first} keeps a diary against forgetting, and has spare pages. Each clerk can fill one here before the gate. Ask the players what goes on it."
  - text: You set off a fire alarm at your last job, twice, to get out of meetings.
    in: [upper]
    payoff: "{pc.first} knows how to trip a fire alarm, and spots the override here. Once tonight, {pc.he} can send every temp in a room filing out."
entrances:
  - text: "{pc.first} backs out of a stationery cupboard, having come to mend the photocopier nineteen days ago."
  - text: The air tears and drops {pc.first} on the floor, still holding a camp potato and a peeler.
  - text: One of the temps lifts off its wig of stalks. It is {pc.first}, who has been walking briskly for a week.
  - text: "{pc.first} arrives with a parcel for Claims, and would still like a signature."
  - text: A ceiling tile gives way under {pc.first}, who was seized by mistake and has been returned as unsuitable.
  - text: "{pc.first} answered another telephone on another floor, made the same promise, and has been looking for the rest of the rescue."
  - text: A knocking comes from a roll of carpet. {pc.first} hid in it, and the temps have been moving it about ever since.
