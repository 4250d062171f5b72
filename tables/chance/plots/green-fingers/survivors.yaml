reasons:
  - text: Your niece Moth did not want to go back for Harvest Week. You told her that it would be the making of her, and bought the wellingtons.
  - text: You get Biscuit one weekend in three, and this is it. You have been late for the last two, and he has started bringing a book.
  - text: Tuppence’s mother is on a double shift and gave you a note of permission. It lists what the child will not eat, and runs on to the back.
  - text: You are Admiral’s godparent. You renounced the devil on his behalf nine years ago, and nothing has been asked of you since.
  - text: Button’s grandmother lives across your landing and cannot manage the drive. She has been at her window with her coat on since breakfast.
  - text: The minibus is your brother-in-law’s. He lent it on condition that you never let it out of your sight, and that there be no mud.
  - text: You wrote the reference that got {counsellor.first} the counsellor’s job. You put “would do anything for the children”, because it sounded well.
  - text: Mrs {gardener.last} has the allotment next to yours. Her beans have gone unpicked for a week, which has never happened, even for the funeral.
  - text: The cook rings you every evening to complain. On {day-3.weekday} she said “Hang on, there’s something at the sink”, and you are still hanging on.
  - text: A friend took a week’s picking here, cash in hand, and left you his cat. The cat has stopped waiting by the door.
  - text: You spent five summers at this camp and were happier than you have been since. You came for the ride, and to see if your name is still there.
  - text: You ran the raffle that paid the children’s fares. Their parents thanked you in the newsletter, with a photograph.
  - text: "{captain.first}, the cabin captain, made you sign a paper promising to come at six exactly. She has the carbon copy."
  - text: One of the children gave you a cutting in August. Last night it had the lid off the kettle, and you would like to ask somebody about that.
  - text: You were once left at a camp for two extra days through a muddle over dates. You always volunteer to do the collecting.
  - text: The director owes you for a summer’s deliveries. You offered to help fetch the children because it is hard to hide from a minibus.
  - text: You teach two of them to swim on Saturdays. They believe that you are not afraid of anything, and you have let them.

secrets:
  - text: A child rang you from the camp four days ago, whispering about the plants. You said to stop making things up.
    in: [vault]
    payoff: "{pc.first} dismissed a child’s call for help. It was Tuppence, who remembers. If {pc.he} apologises before everyone, {pc.he} may reroll one test on the way out."
  - text: Benway paid you a finder’s fee for every child you signed up. You have spent it.
    in: [office]
    payoff: "{pc.first} was paid for recruiting campers. The receipts are on a spike here, signed, and whoever searches beside {pc.him} sees them first."
  - text: You have been making tea from the grey leaves that a camper brought home. It lets you hear your mother.
    in: [origin]
    payoff: "{pc.first} drinks the sage to hear {pc.his} mother. The plant does her voice here, asking for water. {pc.first} must pass a test or lose the first turn of any fight."
  - text: You were meant to come yesterday, when the parents first grew worried. You said that the minibus was being mended. You were in bed.
    in: [hide]
    payoff: "{pc.first} put off coming by a day. {counsellor.first} mentions, meaning no harm, that the cook was alive until yesterday and kept listening for an engine."
  - text: You cannot tell the children apart, including the one you are supposed to know.
    in: [vault]
    payoff: "{pc.first} cannot tell the children apart. One runs into {pc.his} arms and asks, “Did you miss me?” Let the player guess the name. It is Moth."
  - text: You own shares in Benway. They have done wonderfully since May.
    in: [office, store]
    payoff: "{pc.first} holds Benway shares. A circular here forecasts that they will triple if the crop seeds, and be worthless if it dies. Show only that player."
  - text: You get dreadful hay fever, and took the last of your tablets at lunch.
    in: [passage]
    payoff: "{pc.first} has hay fever and no tablets. Here {pc.he} must pass a test or sneeze, which is loud. A wet scarf prevents it, but interests the roots."
  - text: As a camper you carved a cruel rhyme here about the cook. She was always kind to you.
    in: [store, hide]
    payoff: "{pc.first} once carved a rhyme about the cook. Here it is, with her pencilled reply: “Scans badly. Still my favourite.” A bar of toffee is wedged behind, and heals 1."
  - text: Your water bottle is full of gin.
    in: [passage, origin]
    payoff: "{pc.first}’s water bottle holds gin. A tendril steals it here, in front of everyone. The next runner to grab anybody misses by a yard."
  - text: You lost your driving licence in the spring, and have told nobody. You drove part of the way here.
    in: [start]
    payoff: "{pc.first} is banned from driving. The court’s letter is snagged in the hedge, at eye level, having been picked from {pc.his} pocket for the damp."
  - text: You found the picking job for a man who owed you money, and took his first week’s pay in advance.
    in: [passage, store]
    payoff: "{pc.first} sent a debtor here to pick. His jacket lies here, with the rest of the money in an envelope. The next zombie met is him, and goes only for {pc.first}."
  - text: You mean to take a cutting home. Somebody will pay a great deal for it.
    in: [origin]
    payoff: "{pc.first} wants a cutting to sell. The plant offers one, aloud, ready wrapped in moss. If it leaves the camp, there is another rootstock within the year."
  - text: You never passed a single badge here. You stole one, and still have it in your wallet.
    in: [vault, hide]
    payoff: "{pc.first} carries a stolen camp badge, and it drops out here. It is for Leadership. Any child who is shown it will obey {pc.him} without question."
  - text: You saw the beds on open day, and saw one swallow a sparrow. You said nothing, because the camp was free.
    in: [passage]
    payoff: "{pc.first} saw a bed eat a sparrow, and knows how the soil dimples first. By owning up, {pc.he} can warn the others, and the next runner misses."
  - text: You know {counsellor.first}, the children’s counsellor, and promised to bring {counsellor.him} home whatever it took. {Counsellor.his} mother made you say it twice.
    in: [hide]
    payoff: "{pc.first} swore to bring {counsellor.first} home. {counsellor.first} asks, “Did Mum say anything?” and waits for the answer."
  - text: You faint at the sight of a needle going in, and have built your life round nobody knowing.
    in: [safe]
    payoff: "{pc.first} faints at needles. A box of them spills here, and {pc.he} wakes a minute later on the rug, beside a hidden tin of dressings that heals 2."
  - text: You have killed every plant you ever owned, and have come to feel that they know.
    in: [passage, store]
    payoff: "{pc.first} kills every plant {pc.he} owns. Here the sage leans away from {pc.him} on all sides. No runner will grab {pc.him} until clock step 4."

entrances:
  - text: You were asleep across the back seats of the minibus. You took a weapon and went looking for the others, and the hedge held itself open for you like a coat.
  - text: You came by bicycle to collect a child, an hour early. You have spent that hour standing on a bucket with a weapon, and have just heard voices.
  - text: You were hired to pick, and had a streaming cold on the night of the pods. You have lived since under an upturned bath, with something heavy in your hand.
  - text: You came to read the water meter, and did not believe it. You armed yourself and have been following the pipe.
  - text: You are a worried parent’s worried neighbour. You tried the lake, and the weed towed your boat ashore and tipped you out, weapon and all.
  - text: You deliver the bread. Something planted you to the waist this morning and went to find a cane. You have dug yourself out, and found a weapon on the way up.
