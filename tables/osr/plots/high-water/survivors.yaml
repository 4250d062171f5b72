reasons:
  - text: The sergeant once found you asleep at the wheel, drove you home and never wrote it down. Tonight is the first thing that he has asked of you.
  - text: You moved here for the sea air. You did wonder why the house was so cheap, and why the hall carpet had a path rotted through it.
  - text: "{prisoner.first} {prisoner.last} brought round a pie on the day that you moved in. You still have the dish, and have been meaning to return it."
  - text: Your landlady asked you to spend tonight elsewhere, as she has family coming. You know for a fact that she has no family.
  - text: You were nearly drowned at six, and a stranger went in after you. You never learned his name, so you owe it to people in general.
  - text: Three neighbours called separately today, to advise an early night. You have never been able to take advice.
  - text: You heard the sergeant’s voice shake on the telephone. You have seen that man separate two trawler crews without putting down his sandwich.
  - text: You have lived here for four years and are still called the new person. Somebody has finally rung up and said that you were needed.
  - text: You saw {prisoner.first} throw the brick. She looked round at you afterwards and said, “You will be a witness, won’t you?”
  - text: The others were going, and the alternative was to stay in alone and listen to whatever was trying next door’s gate.
  - text: You believe that nobody should be taken out of a cell by a crowd. You have said so often, at dinner, and it seems that someone was listening.
  - text: Last year on this night you took a sleeping pill. In the morning there were wet footprints round your bed, from somebody who used to live there.
  - text: Nobody in the town will tell you what tonight is. You have come to be there when the explanation turns up, and brought a weapon in case it is large.
  - text: You buried someone inland, and they have stayed buried. You want to see for yourself what this town has been getting.
  - text: The shops all shut at noon, and the butcher pressed your hand and would not take your money. You want to know what he was sorry for.
  - text: You stood by once while something was done to somebody, and it was all very orderly. You had your coat on before the sergeant finished speaking.

secrets:
  - text: You told the sergeant that you had nobody in the sea. Your brother went off a ferry, not far from here.
    in: [passage]
    payoff: "{pc.first}’s brother was lost at sea, and comes out of the fog here, smiling. The brother will hold back one other drowned in the last act, and asks to be met next year."
  - text: You cannot swim. You have a certificate that says otherwise, and it is your cousin’s.
    in: [store]
    payoff: "{pc.first} cannot swim. A cork jacket lies here. If {pc.he} admits why {pc.he} wants it, it gives +1 AC against the drowned."
  - text: The Society has offered you a year’s rent to leave one door unbolted. You have spent some of it.
    in: [start]
    payoff: "{pc.first} took the Society’s money. A voice outside reminds {pc.him}, loudly. If {pc.he} plays along, the next cultists met think {pc.him} a friend, and can be surprised."
  - text: "{prisoner.first} knocked at your door three nights ago, asking for a lift inland. You kept still until she went away."
    in: [prison]
    payoff: "{pc.first} would not answer the door to {prisoner.first}. Her statement lies here, and says kindly that {pc.he} was out. Owning up to her gives +2 on checks to hang on to the diver."
  - text: You have been hearing a pump in your pillow for a month. Lately you wake with your arms aching.
    in: [origin]
    payoff: "{pc.first} dreams of the pump. Here {sister} speaks through {pc.his} mouth, and asks to be let stop. The diver cannot surprise {pc.him} tonight."
  - text: The sergeant rang you first, at ten. You let it ring, and finished your programme.
    in: [office]
    payoff: "{pc.first} ignored the sergeant’s first call. His list is here, with “Try again, good sort” by {pc.his} name. Reading it out lets {pc.him} reroll one failed fear save."
  - text: You have been courting a member of the Society, who has never let you sit in one particular chair.
    in: [passage]
    payoff: "{pc.first}’s sweetheart is a member, and has left a note here, begging {pc.him} to stand aside. One cultist in the last act is that sweetheart, and stops if called by name."
  - text: You took a ring from something that you found on the beach. It was still on a finger.
    in: [exit]
    payoff: "{pc.first} robbed a drowned hand of its ring. A four-fingered hand comes under the gates, palm up. Repaid, it withdraws. Otherwise the drowned attack {pc.him} first."
  - text: You sold the council its sandbags last spring. About a third of them are filled with sawdust.
    in: [store]
    payoff: "{pc.first} sold the town bad sandbags, and some are stacked here. If {pc.he} confesses and picks out the sound ones, one job of shoring up is not slow."
  - text: You mean to sell this story. There is a tape recorder running in your coat.
    in: [safe]
    payoff: "{pc.first} is taping the night. Played back here, it has the drowned on it, each giving an address. Calling one out makes a drowned stand still for a round, once per fight."
  - text: You scattered your mother’s ashes off the pier, and have just begun to wonder whether that counts.
    in: [exit]
    payoff: "{pc.first} put {pc.his} mother’s ashes in the sea. A grey smear in the fog here straightens {pc.his} collar. Save against fear; a pass gives +2 on the next save."
  - text: You spent a night in these cells under a false name, and left something behind a loose brick.
    in: [prison]
    payoff: "{pc.first} was once locked up here, and hid a hip flask. It is still there, if {pc.he} will explain. Its one swallow ends the penalty from a failed fear save."
  - text: You saw a man go off the breakwater last winter. You told yourself that it was a seal.
    in: [origin]
    payoff: "{pc.first} watched a man drown and told nobody. His face is in a puddle here. He only wants his wife told where he is. Until {pc.he} promises, {pc.his} checks are at −2."
  - text: You applied to join the Society, for the business contacts. They said to come back when you had lost somebody.
    in: [office]
    payoff: "{pc.first} tried to join the Society. The form is here, marked “Could be arranged”, with another survivor’s name pencilled in. Showing it gives +2 to Intimidate any cultist."
  - text: You have a dinghy hidden behind the station. It holds one.
    in: [exit]
    payoff: "{pc.first} hid a dinghy for one. It has been thrown over the wall, with {pc.his} name on it and a hole in it. Propped against the flood boards, it gives +2 to brace them."
  - text: You think that one life for two hundred is a fair price. You have come to see whether you still think so.
    in: [safe]
    payoff: "{pc.first} half agrees with the Society. {prisoner.first}’s shopping list is here, made out for next week. Ask what {pc.he} thinks now. Saying it aloud gives +2 to Persuade the deputation."

entrances:
  - text: You were locked up for drunkenness at teatime, and forgotten. You are sober now, and have helped yourself to your property and a weapon.
  - text: The sergeant rang you too, but you stopped to find your boots. You come in over a sill on a wave, armed, with finger marks on both ankles.
  - text: You came with the Society, in a borrowed oilskin, until you saw the straps on the stretcher. You have taken off the armband.
  - text: Your car stalled on the causeway. You walked into town with a crowd of people, and only looked at them properly under the station lamp.
  - text: You came in at ten to report a lost cat. When the boots came up the steps you got into a cupboard, with the first weapon that you saw.
  - text: You were sleeping aboard a boat in the harbour. It is now wedged against the station wall, and you have climbed in with whatever came to hand.
