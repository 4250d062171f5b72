reasons:
  - text: You were nearest when the lorry went over. Something in the wreck looked at your door key, and then at you. You would like that written down by somebody official.
  - text: You held the driver’s head until the police came. The driver kept asking you to say that nobody had survived.
  - text: The morning after the crash, a man rang to confirm your height. You gave it before you thought to ask why.
  - text: You talked the others into giving statements. It is what decent people do, you said, and it will be over by half past nine.
  - text: You wanted nothing to do with it. Then your dustbin was emptied overnight, and the contents returned in alphabetical order.
  - text: A pigeon has been on your bathroom sill for three days. It has scratched a small, neat circle in the glass.
  - text: Pellam sent you a cheque for distress. It is dated tomorrow, and made out to your estate.
  - text: Your cousin worked for Pellam, and came home in a box that seemed too small. You have waited six years for someone to ask you what you know.
  - text: You took the lorry’s number on the back of your hand. You have washed round it ever since, and want to be rid of it.
  - text: Your employer has had a friendly letter about you from Pellam. Unless the police say that you did nothing wrong, you need not come in next week.
  - text: Witnesses get expenses and a biscuit. It has been that kind of month.
  - text: You once saw something and kept quiet, and another person paid for it. This time you mean to sign every page.
  - text: Your neighbour took in a parcel for you yesterday. She is in hospital, and the doctors keep asking whether she keeps birds.
  - text: You had your eyes shut for most of the crash. The others seem so sure of what they saw that you have come to hear it.
  - text: The superintendent rang you personally, and promised that you would be safer at the station than anywhere in town.
  - text: Your good coat went round the lorry driver’s shoulders, and is now an exhibit. You have come to get it back.
  - text: You have not slept at home since the grey car parked outside. You are running out of friends with sofas.

secrets:
  - text: You picked up a numbered leg ring at the crash, and kept it. It has your old address on it.
    in: [office]
    payoff: "{pc.first} kept a courier’s ring with an old address on it. A file here says that the new tenant is suing Pellam. Shown the ring, any courier settles on it for a turn."
  - text: You stepped into the road without looking. That is why the lorry swerved.
    in: [office, start]
    payoff: "{pc.first} made the lorry swerve. The crash sketch lies here for all to see, with a little figure in the road, wearing the same coat. Let the others ask."
  - text: You have already banked Pellam’s money for forgetting what you saw. You have spent some.
    in: [start]
    payoff: "{pc.first} took Pellam’s hush money. A receipt waits here, marked “Goods not delivered”. The auditor takes {pc.him} first, whatever the alphabet says."
  - text: The name that you gave the police is not yours. You got it off a van.
    in: [origin]
    payoff: "{pc.first} gave a false name. Saying so to the auditor, with any proof, costs it one turn of crossing out. It works once."
  - text: You spent a night in these cells years ago. The sergeant was kind, and never put it in the book.
    in: [cells]
    payoff: "{pc.first} was once let off by {sergeant.formal}, who remembers, and calls in the favour aloud. Guilty or not, the sergeant begs {pc.him} to name one of the other two."
  - text: You and the inspector use the same bookmaker. You owe more.
    in: [cells]
    payoff: "{pc.first} shares a bookmaker with {detective.formal}, who says so at once. If debt makes a traitor, the inspector asks, who searched the witnesses?"
  - text: You once walked out with the young constable’s intended. You still write.
    in: [cells]
    payoff: "{pc.first} still writes to {constable.formal}’s intended. The constable knows, and asks {pc.him} to pass on a ring if tonight goes badly."
  - text: You applied for a job at Pellam last spring. You got as far as the medical.
    in: [origin]
    payoff: "{pc.first} once had a Pellam medical. The report is here, with a staff number. Quoting it to the auditor costs it one turn, spent checking the payroll. It works only the first time."
  - text: Your grandfather was the last of the Eelmongers. He taught you a rhyme about a gate, which you thought was rude.
    in: [exit]
    payoff: "{pc.first} knows the Eelmongers’ rhyme, and sees that it describes this lock. Sung aloud, it passes one check to hurry the gates without a roll."
  - text: You took the driver’s wallet while you were helping. There was a child’s photograph in it.
    in: [hide]
    payoff: "{pc.first} stole the driver’s wallet. A lost property slip here begs for the photograph only. Behind it, if {pc.he} looks, is pressed a green herb."
  - text: You have been stealing cuttings from this station’s window boxes for years.
    in: [safe]
    payoff: "{pc.first} steals the chief’s cuttings. A pot here is labelled “For my thief, who prunes so well”. It holds one more green herb."
  - text: You told a newspaper about the crate, for a small fee. That is how Pellam learned where it was.
    in: [office]
    payoff: "{pc.first} sold the story. The unprinted proof is here, naming its source and stamped by the paper’s owner, Pellam. Whoever searches first finds it."
  - text: A pigeon pricked your ankle at the crash. You have told nobody, and the mark is going blue.
    in: [safe]
    payoff: "{pc.first} was pricked by a courier. A medical note here says that a part dose protects. Couriers cannot leave {pc.him} Poisoned."
  - text: You failed the police entrance examination three times. You still practise the walk.
    in: [passage, office]
    payoff: "{pc.first} always wanted to join the police. A cap lies here, and fits. The next zombies met salute it, and lose their first turn."
  - text: You mean to say in your statement that you saw nothing. You have rehearsed it in the bath.
    in: [store, office]
    payoff: "{pc.first} planned to deny everything. Here is the chief’s note on the witnesses, with {pc.his} name underlined: “This one will not let us down.”"
  - text: There is a warrant out for you, over a very small thing. You are hoping that nobody looks.
    in: [store, hide]
    payoff: "{pc.first} is wanted for a trifle. The warrant is here, clipped to six confiscated pistol rounds. The clerk would be horrified to see either go."
  - text: You rang the station last night and heard an officer, on a crossed line, agreeing a price. You were too frightened to listen.
    in: [cells]
    payoff: "{pc.first} overheard the bribe. Hearing the three speak, {pc.he} is sure of one whom it was not. Choose an innocent officer, and say which."

entrances:
  - text: You saw the crash too, and came early to give your statement. You were put in a side room with a magazine. You have finished it, drawn your weapon, and come to complain.
  - text: You came in to report a stolen bicycle. Something tall wrote you a badge and asked you to wait. You have been hiding ever since, with a dead officer’s weapon.
  - text: You were sleeping off a wedding under a bench. You have woken with a yellow price ticket on your forehead and somebody’s weapon in your lap.
  - text: You delivered the late shift’s supper at six, and stayed for the money. You crawl out from cover, armed, still holding the bill.
  - text: You were the last witness, and late. Rifle fire chased you through the street doors, and you have followed the sound of living voices.
  - text: You came to ask after the lorry driver, an old friend, and came armed. You have spent two hours standing among the coats, being counted as one.
