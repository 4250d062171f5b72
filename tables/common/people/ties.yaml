# One shared fact from both sides. `text` follows the name of `other` on the sheet of `pc`;
# `back` follows the name of `pc` on the sheet of `other`.
tables:
  tie:
    about: [pc, other]
    rows:
      - text: pulled you out of a canal and has never once brought it up.
        back: fell in a canal. You pulled {pc.him} out, and still dream that you missed.
      - text: lent you a book that you dropped in the bath. You keep saying you’re nearly finished.
        back: has had your favourite book for a year. You are touched by such careful reading.
      - text: took the blame for a window that you broke. You let {other.him}.
        back: broke a window, and you said it was you. You are saving that up.
      - text: spent five hours stuck in a lift with you and heard things nobody else has.
        back: told you everything in a stuck lift. You were asleep for most of it.
      - text: beat your cake into second place with one that you know was bought.
        back: came second to your shop-bought cake. The rosette gives you no pleasure.
      - text: found your lost dog and refused the reward. You think the world of {other.him}.
        back: thanks you for returning {pc.his} dog. You kept it three days longer than you needed to.
      - text: sat beside you at a funeral when the rest of the row was empty.
        back: was alone at a funeral, so you stayed. You had come to the wrong one.
      - text: saw you crying at a bus stop and talked about pigeons until you stopped.
        back: cried at a bus stop. You panicked, talked about pigeons, and still feel a fool.
      - text: gave you a black eye with a swing door. You rather enjoyed the attention.
        back: was behind a door that you flung open. You have opened them slowly ever since.
      - text: looked after your goldfish for a week. It has seemed livelier ever since.
        back: left a goldfish in your care and has not noticed that it is a different one.
      - text: played the front half of a stage horse and took the whole bow.
        back: played the back half of your stage horse, and never would be steered.
      - text: taught you a card game that you have yet to win. You will, though.
        back: learned a card game from you. You have not got round to mentioning all the rules.
      - text: thumped a toffee out of your windpipe. You send a card every year.
        back: was choking until you thumped {pc.him}. The yearly cards are getting embarrassing.
      - text: promised to wait for you outside the dentist’s, and went home.
        back: asked you to wait outside the dentist’s. You heard the drill and fled.
      - text: knows what you did to the flower show marrows and has said nothing yet.
        back: sabotaged the flower show marrows while you watched. You have never admired anyone more.
      - text: searched all night with you for a missing boy, and kept you going.
        back: was with you on the search for a missing boy. You were too frightened to stop.
      - text: called you a coward in front of a full room. It stung because it was true.
        back: backed out of something, and you said “coward”. You would give a lot to unsay it.
      - text: saw the same lights over the reservoir as you, and now denies it.
        back: keeps telling people about the lights you both saw. You just want to sleep at night.
      - text: gave you a hideous china owl. You display it in case {other.he} calls.
        back: displays the china owl that you were trying to get rid of. There’s no accounting for taste.
      - text: has played chess with you by post for a year, and is clearly a genius.
        back: plays chess with you by post. Your neighbour has been supplying your moves.
      - text: helped you hop a mile on a sprained ankle, complaining the whole way.
        back: sprained an ankle and had to be helped a mile. It was your finest hour.
      - text: read your diary and put it back. The bookmark had moved.
        back: left a diary lying open, and you read it. You have been kinder to {pc.him} since.
      - text: gave you the nickname that you have been trying to lose ever since.
        back: owes {pc.his} nickname to you. You regard it as a gift.
      - text: visited you every day in hospital and ate all your grapes. You miss those afternoons.
        back: had you as a daily hospital visitor. You had nowhere else to be that month.
      - text: let go of the ladder. You were on it.
        back: fell off a ladder that you were holding. There was a wasp, and nobody believes you.
      - text: won the raffle with a ticket that you had just given away. You smile about it.
        back: gave you a raffle ticket that won. You offered half, very quietly.
      - text: helped you bury your cat, and said a few surprisingly good words.
        back: wept when you spoke at {pc.his} cat’s burial. You had loathed that cat.
      - text: stood up for you at a public meeting when everybody else studied the floor.
        back: was shouted down at a meeting until you spoke up. You thought {pc.he} was wrong, too.
      - text: borrowed your bicycle and returned it a different colour, without comment.
        back: lent you a bicycle, which you wrecked. You think the replacement is very close.
      - text: repeated something that you said in confidence. It was round the town by Friday.
        back: trusted you with something private. You told only one person.
      - text: shared a flask with you on a roof during the flood. You’d trust {other.him} anywhere.
        back: sat out the flood on a roof with you. You were too frightened to pour straight.
      - text: calls you by your middle name, having found it out somehow. You live in dread.
        back: has a magnificent middle name. You discovered it and feel that it should be used.
      - text: pushed the glass at a séance, you hope. It spelled your grandmother’s pet name.
        back: thinks you pushed the glass at that séance. You wish that you had.
      - text: sang beside you in a choir, so loudly that you never needed the words.
        back: stood by you in a choir, miming. You had to sing for two.
      - text: lent you money when you were desperate. You cross the street to avoid {other.him}.
        back: borrowed money and has avoided you since. You would rather have the company back.
      - text: told you the truth about your poems. You have not written one since.
        back: showed you {pc.his} poems. You were harsh, and you still know one by heart.
      - text: dragged you back from a kerb as a truck went by. You never said thank you.
        back: stepped in front of a truck, and you caught {pc.his} collar. You watch {pc.him} near roads.
      - text: capsized a rowing boat with you in it, and tells the story the other way round.
        back: stood up in your rowing boat. The capsizing followed naturally, whatever {pc.he} says.
      - text: remembered your birthday in the year when nobody else did.
        back: treasures a birthday card from you. You had mixed {pc.him} up with somebody else.
      - text: accused you of stealing a watch, and apologised very briefly when it turned up.
        back: did not steal your watch. You said otherwise, and still cannot meet {pc.his} eye.
      - text: lost you the quiz final by insisting that a whale is a fish.
        back: keeps bringing up the quiz final and the whale. You were under a lot of pressure.
      - text: left soup on your step all through a bad winter, and pretends otherwise.
        back: had a bad winter, so you left soup. You would like the pot back.
      - text: does an impression of you. You walked in on it, and it was very good.
        back: walked in on your impression of {pc.him}. You only do people you’re fond of.
      - text: saw you run from a goose, and has been decent about it.
        back: ran from a goose. You think of it whenever you need cheering up.
      - text: held a stranger’s head at a road accident while you stood there.
        back: was beside you at a road accident. Having {pc.him} there was all that kept you steady.
      - text: bought your late uncle’s coat at a jumble sale. It gives you a turn every time.
        back: looks at you so sadly since you bought {pc.his} uncle’s coat. You’ve stopped wearing it.
      - text: dared you to touch an electric fence. You are still planning your reply.
        back: touched an electric fence because you said to. Such trust alarms you.
      - text: came to your party when nobody else did, and stayed until the end.
        back: gave a party where you were the only guest. It’s the best you have been to.
      - text: spilled ink over a month of your work, then sat up all night recopying it.
        back: forgave you for the spilled ink so quickly that you still don’t believe it.
      - text: sold you a radio that gets one station. You have grown to love the farming news.
        back: bought your broken radio and keeps thanking you. You assume that it is sarcasm.
      - text: reported you for a bonfire that got slightly out of hand.
        back: lit a bonfire that reached two sheds. You rang for help and would again.
      - text: talked you down from a high diving board, a step at a time.
        back: froze on a diving board until you coaxed {pc.him} down. You hate heights yourself.
      - text: cut your hair once, as a favour. You wore a hat until spring.
        back: let you cut {pc.his} hair. You have offered several times since.
      - text: was there when your best friend died, and says the last words were about you.
        back: asked for {pc.his} best friend’s last words. You were there, and you improved them.
      - text: put the last piece in a jigsaw that had taken you all winter.
        back: had left one piece out of a jigsaw, so you helped. Things have been cool since.
      - text: wrote you a long apology that you have not answered. You reread it often.
        back: has not answered your letter of apology. You still listen for the post.
      - text: got lost in fog with you, and sang until somebody found you both.
        back: was lost in fog with you. You sang so as not to hear the other footsteps.
      - text: found your wallet, and walked across town to return it with everything inside.
        back: counted the money in front of you when you returned {pc.his} wallet. You noticed.
        only: {other.background: homeless}
        weight: 3
      - text: showed you where to sleep dry on the night you couldn’t go home.
        back: spent one night on the street under your wing. You were glad to see {pc.him} go home.
        only: {other.background: homeless, pc.age: 18+}
        weight: 3
      - text: argues with you about books in the library. You look forward to it all week.
        back: shares your warm table at the library and is wrong about every book.
        only: {other.background: homeless}
        weight: 3
      - text: wrote a song about you. It is unfair, and extremely catchy.
        back: inspired your best song and has not taken it as the tribute it was.
        only: {other.background: musician}
        weight: 3
      - text: played at your aunt’s funeral and would take no fee.
        back: thinks you played {pc.his} aunt’s funeral free from kindness. You were ashamed of the wrong notes.
        only: {other.background: musician}
        weight: 3
      - text: gave you six music lessons and then gently suggested stamp collecting.
        back: was your worst pupil and tried the hardest. You regret giving up on {pc.him}.
        only: {other.background: musician}
        weight: 3
      - text: got you through your own locked door in nine seconds. You were grateful, then thoughtful.
        back: was locked out, and you helped. You should have made it look harder.
        only: {other.background: thief}
        weight: 3
      - text: stole your bag, then posted back the photographs. You cannot quite hate {other.him}.
        back: had family photographs in the bag you stole. Returning them is how {pc.he} found you.
        only: {other.background: thief}
        weight: 3
      - text: asked you to mind a parcel for a week. You did not sleep.
        back: minded a parcel for you without looking inside. You had not known such people existed.
        only: {other.background: thief}
        weight: 3
      - text: read your palm, went quiet, and has been very nice to you since.
        back: has a palm that you wish you had never read. You hope you’re a fraud.
        only: {other.background: new ager}
        weight: 3
      - text: cured your headaches with a pebble. It annoys you that they have not come back.
        back: scoffs at your healing stones, yet has not returned the one that worked.
        only: {other.background: new ager}
        weight: 3
      - text: told you not to take a certain train. Nothing happened to it, and you missed a wedding.
        back: stayed off a train on your advice. You believe that is why it arrived safely.
        only: {other.background: new ager}
        weight: 3
      - text: drove you ninety miles through snow to a hospital bedside. You were in time.
        back: needed to reach a bedside through snow. You have never told {pc.him} about the brakes.
        only: {other.background: driver}
        weight: 3
      - text: reversed over your suitcase and said that it was badly parked.
        back: left a suitcase right where you were reversing. You still find the odd sock.
        only: {other.background: driver}
        weight: 3
      - text: stopped for you on an empty road at night and asked no questions.
        back: flagged you down one night, barefoot. You have been dying to ask ever since.
        only: {other.background: driver}
        weight: 3
      - text: quoted you in the newspaper, accurately. Some neighbours still do not speak to you.
        back: gave you the quote that made your story. You knew what it would cost {pc.him}.
        only: {other.background: journalist}
        weight: 3
      - text: kept your family’s name out of the paper. You wait to learn the price.
        back: thinks you spared {pc.his} family in print. Your editor cut it for space.
        only: {other.background: journalist}
        weight: 3
      - text: reported your death by mistake. You were hurt by how short it was.
        back: was dead for one edition, through your error. You feel responsible for keeping {pc.him} alive.
        only: {other.background: journalist}
        weight: 3
      - text: interviewed you for a class project. Nobody had ever listened for so long.
        back: talked for three hours for your class project. You used one sentence.
        only: {other.background: student, pc.age: 30+}
        weight: 3
      - text: copied your answers in an examination and somehow got the higher mark.
        back: let you copy in an examination. You corrected two answers and didn’t pass them back.
        only: {other.background: student, pc.background: student, pc.age: 13-18, other.age: 13-18}
        weight: 3
      - text: left a year’s notes on a bus. You chased it three stops, and like being reminded.
        back: ran down a bus to save your notes. You failed anyway, and haven’t said.
        only: {other.background: student}
        weight: 3
      - text: lost a form of yours, and for eight months you did not officially exist.
        back: sent in a form that you later found behind your radiator. It is still there.
        only: {other.background: office worker}
        weight: 3
      - text: typed your appeal after hours and took out the swearing. You won.
        back: won an appeal that you typed. You kept the first draft for bad days.
        only: {other.background: office worker}
        weight: 3
      - text: left you holding on the telephone for an hour. You heard {other.him} eat lunch.
        back: stayed on the line through your whole lunch. You respect that kind of stamina.
        only: {other.background: office worker}
        weight: 3
      - text: let your family run up a bill through a hard month, and lost the page.
        back: owed the shop for a month’s goods. You paid it yourself, and could not afford to.
        only: {other.background: shop worker}
        weight: 3
      - text: caught you shoplifting and just held out a hand. You still go hot thinking of it.
        back: tried to steal from your shop, so badly that you felt protective.
        only: {other.background: shop worker}
        weight: 3
      - text: refused you a refund on a kettle. You have been back eleven times.
        back: keeps bringing back the same kettle. It is the best part of your week.
        only: {other.background: shop worker}
        weight: 3
      - text: made you a spare part on the night shift. It will outlast the rest of the machine.
        back: needed one small part. You were docked a day’s pay for making it, and never said.
        only: {other.background: factory worker}
        weight: 3
      - text: stood on the picket line that you crossed, and said good morning.
        back: crossed your picket line. You know why, and you are nearly ready to forgive it.
        only: {other.background: factory worker, pc.age: 20+}
        weight: 3
      - text: stopped the machine when your sleeve caught on a factory tour. You barely noticed.
        back: came within an inch of the rollers on a factory tour. You were sick afterwards.
        only: {other.background: factory worker}
        weight: 3
      - text: wrote “will come to nothing” on your school report. You have it framed.
        back: got the cruellest report you ever wrote. You had toothache, and you follow {pc.his} progress anxiously.
        only: {other.background: teacher, other.age: 40+, pc.age: 16-28}
        weight: 3
      - text: coached you through a test on Saturdays, unpaid. You dread letting {other.him} down.
        back: passed a test after your Saturday coaching. You think of that whenever you want to resign.
        only: {other.background: teacher}
        weight: 3
      - text: returned your thank-you letter with the spelling corrected.
        back: wrote you a lovely letter. You had marked it before you could stop yourself.
        only: {other.background: teacher}
        weight: 3
      - text: stitched your hand on a kitchen table and told you jokes throughout.
        back: was the first person you ever stitched. You told jokes to keep from fainting.
        only: {other.background: medic}
        weight: 3
      - text: told you that it was only indigestion. It was your appendix.
        back: came close to dying of what you called indigestion. You have checked everything twice since.
        only: {other.background: medic}
        weight: 3
      - text: stayed past the end of a shift to sit with your mother.
        back: thanks you for sitting with {pc.his} mother. You cannot place her, and it shames you.
        only: {other.background: medic}
        weight: 3
      - text: questioned you for a day about a neighbour, who then moved away overnight.
        back: told you all about a neighbour. It turned out to be the wrong neighbour.
        only: {other.background: government agent}
        weight: 3
      - text: knew how you take your tea before you had ever mentioned it.
        back: was watched by you for a month, through a clerical error. You grew fond of {pc.him}.
        only: {other.background: government agent}
        weight: 3
      - text: had you sign a paper swearing that you saw nothing on the beach.
        back: signed your paper about the beach. You saw it too, and long to compare notes.
        only: {other.background: government agent}
        weight: 3
      - text: came to your door with the worst news, and stayed to wash the cups.
        back: opened the door to your bad news. You washed cups because you had no words.
        only: {other.background: police officer}
        weight: 3
      - text: marched you to the station for climbing into your own home.
        back: was halfway through a window when you caught {pc.him}. You maintain that it looked bad.
        only: {other.background: police officer}
        weight: 3
      - text: took your statement seriously when the rest of the station laughed.
        back: made a statement that only you believed. You still work on it on Sundays.
        only: {other.background: police officer}
        weight: 3
      - text: answered every letter you sent with the parcels for the troops. It sounded quite jolly.
        back: wrote to you while you were posted away. You left nearly everything out of your replies.
        only: {other.background: soldier}
        weight: 3
      - text: threw you flat when a car backfired. You have never felt so looked after.
        back: got knocked flat by you when a car backfired. You wish {pc.he} would forget it.
        only: {other.background: soldier}
        weight: 3
      - text: brought home your cousin’s belongings, and said that it was quick.
        back: lost a cousin from your unit. You said it was quick, and you will keep saying so.
        only: {other.background: soldier}
        weight: 3
      - text: borrowed your walk for a villain. Everyone recognised it.
        back: has the walk that got you your best notices. You are still studying {pc.him}.
        only: {other.background: actor}
        weight: 3
      - text: forgot a line on stage, and you called it out. You consider yourselves colleagues.
        back: shouted your line from the third row. It was a dramatic pause.
        only: {other.background: actor}
        weight: 3
      - text: telephoned as your doctor to get you a week off, and rather overdid it.
        back: needed a doctor’s call, and you obliged. People still send {pc.him} flowers.
        only: {other.background: actor}
        weight: 3
      - text: caught you on {other.his} shed roof, and handed up a hammer. You learned a lot.
        back: climbed on your shed for a dare, and has been the best help you ever had.
        only: {pc.age: 13-19, other.age: 45+}
        weight: 3
      - text: gave up a seat for you on the bus. It was the first time anyone had.
        back: looked stricken when you offered your seat on the bus. You meant well.
        only: {pc.age: 55+, other.age: 13-35}
        weight: 3
      - text: sold you a piano that would not go up the stairs. It lives in your hall.
        back: bought your piano. You moved it together, and your back has not forgiven either of you.
        only: {pc.age: 25+, other.age: 25+}
        weight: 3
      - text: served on a jury with you and talked you round. You still wonder.
        back: held out on your jury until you wore {pc.him} down. Now you have doubts.
        only: {pc.age: 30+, other.age: 30+}
        weight: 3
      - text: set up your computer and saw what you had been writing.
        back: has four hundred pages about pirates on {pc.his} computer. You badly want the ending.
        only: {other.age: 13-40, year: 1995+}
        weight: 3
