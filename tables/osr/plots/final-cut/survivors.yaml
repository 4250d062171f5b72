reasons:
  - text: You are Second Angry Villager. You have one line, “Over there!”, and have been working on it for a fortnight.
  - text: You own the van. The production owes you three hundred dollars for petrol, and you are not letting it out of your sight.
  - text: You have rented every slasher in the shop, some twice. You always said that you would last longer than those idiots.
  - text: You were to have been a camper here that summer, but caught chickenpox. You have wondered ever since which bunk was yours.
  - text: The cannery laid you off in the spring. Forty dollars a day for lying in leaves is the best offer you have had.
  - text: You gave a friend a lift to the audition, and were cast instead. The friend has not rung since.
  - text: You have written a screenplay. It is in your coat, and tonight you were going to leave it on somebody’s chair.
  - text: You have already been killed twice in this film, in different hats. They promised that tonight you would get to live.
  - text: Your mother signed the petition against the filming. She thinks that you are at an evening class.
  - text: You drive the crew to and from their beds, and know all their children’s names. Nobody has answered your calls since {day-2.weekday}.
  - text: Lorna, one of the five, used to babysit you. You took the job to see that they got her right, and they have not.
  - text: You lent the production your dog’s blanket, your ladder and your good saw. You would like them back.
  - text: You cannot sleep since the divorce, so night shoots suit you. It is nice to be told where to stand.
  - text: You are writing the shoot up for a horror fanzine with ninety readers. So far your best story is about the sandwiches.
  - text: An agent said to get some credits, any credits. You will be listed as Torso.
  - text: You came for the hot dinners. The others found out, and have been quietly passing you their puddings.

secrets:
  - text: You tried the veil on for one second, for a photograph. You have been humming in your sleep.
    in: [origin]
    payoff: "{pc.first} once tried the veil on. Here the bees greet {pc.him} as family, walking over {pc.his} lips. The Keeper’s first attack on {pc.him} stops an inch short."
  - text: You told the producer that the real veil was for sale. She gave you fifty dollars.
    in: [office]
    payoff: "{pc.first} tipped off the producer about the veil. The signed receipt lies here, where anyone can read it. Owning up first gives +2 on {pc.his} next fear save."
  - text: You saw someone at the veil’s case on {day-4.weekday} night, and said nothing, as you were stealing batteries.
    in: [store]
    payoff: "{pc.first} glimpsed the thief while stealing batteries. The smell here brings it back. Name one of the two innocent suspects: it was not him."
  - text: You have taken another job, starting tomorrow. Your goodbye note is in your pocket.
    in: [passage]
    payoff: "{pc.first} means to quit. Here bees draw the goodbye note out of {pc.his} pocket and carry it off. The Keeper’s next visit is for {pc.him}."
  - text: Bee stings make you faint, from pure fright. You put “loves nature” on the form.
    in: [safe]
    payoff: "{pc.first} is terrified of stings. Alma’s ointment is here, labelled “For brave soldiers”. Wearing it gives +2 on fear saves, and cancels one lot of sting damage."
  - text: You were a camper here that night. You were awake, you saw him go by, and you waved.
    in: [hide]
    payoff: "{pc.first} waved to the killer as a camper, and {pc.his} initials are here. If {pc.he} waves again, the Keeper loses a round waving back, once."
  - text: You have been selling splinters of the camp by post, as murder relics.
    in: [store]
    payoff: "{pc.first} sells murder relics by post. The parcels lie here, all returned by frightened buyers. Among them is a real hatchet (1d6)."
  - text: You are in love with one of the crew, who does not know your surname.
    in: [passage]
    payoff: "{pc.first} loves one of the crew, whose scarf is here. The next caller is that person, and will stand still for one round if {pc.he} says so aloud."
  - text: A newspaper is paying you for pictures of {counsellor.first} crying.
    in: [hide]
    payoff: "{pc.first} has been photographing {counsellor.first} for the press. The prints lie here, with a note: “I knew. Use the flash on him.” It costs the Keeper one attack."
  - text: On {day-4.weekday} night a muffled voice on your walkie-talkie begged, “Get it off me.” You took it for a rehearsal, and switched off.
    in: [office]
    payoff: "{pc.first} switched off a call for help. A walkie-talkie here plays it again, with {pc.his} name in it. Make a fear save; passing gives +1 to hit the Keeper."
  - text: You have never told anyone that your father is dead. You still buy his newspaper.
    in: [safe]
    payoff: "{pc.first} has hidden a father’s death. Here, in the quiet, it can be said. Telling a friend heals 1d6 and ends any madness."
  - text: You have no licence, and have been driving the cast about since the first day.
    in: [start]
    payoff: "{pc.first} drives without a licence, and keeps a bag packed in case of police. It is stashed here, with a torch, a rope and a false moustache."
  - text: The dummies were your late uncle’s. You sold them without mentioning why he kept them locked up.
    in: [passage]
    payoff: "{pc.first} sold the film its dummies. Their old trunk label lies here. Saying “Back in the box” in {pc.his} uncle’s voice (Acting) drops one for good."
  - text: You slept on set for the first week, having lost your flat. Someone kept tucking you in.
    in: [hide]
    payoff: "{pc.first} used to sleep on set. {Pc.his} bedding is here, beautifully made. Callers think that {pc.he} lives here, and ignore {pc.him} until {pc.he} strikes one."
  - text: Your father was the deputy who shot the beekeeper. He has not eaten honey since.
    in: [origin]
    payoff: "{pc.first} is the deputy’s child. Here {pc.he} recalls what the deputy says in his sleep: “The old man wanted it put back on. He said it has to burn with someone in it.”"
  - text: You can’t watch horror films. You have had your eyes shut in every scene so far.
    in: [origin]
    payoff: "{pc.first} acts with {pc.his} eyes shut, and has learned this set by feel. {Pc.he} takes no penalty for darkness, and may skip one fear save by not looking."

entrances:
  - text: You were made up as a corpse on {day-2.weekday}, and told not to move until somebody said so. It has saved your life. You have found a weapon.
  - text: You came to deliver nine pizzas. The bees let you in, and you have been armed and hiding ever since.
  - text: You were stung with the rest of the crew, but a low branch has just knocked the bee off. You are in a raincoat, holding a weapon, and would like to know why.
  - text: The insurers sent you to ask why there have been no rushes. You picked up something heavy at about the second body.
  - text: You came to protest against the film, with a placard and something stouter. You have been right all evening, and it is no comfort.
  - text: You are the star’s stand-in, and have spent two days inside the rubber canoe, armed. You come out when you hear voices that do not hum.
