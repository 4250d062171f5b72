reasons:
  - text: You signed on for a summer at {site} because it was the furthest place on the list. The person you are avoiding has already sent two telegrams.
  - text: A season’s polar pay, with nothing to spend it on, clears your debts to within four pounds. It is forfeit if the relief is not completed.
  - text: You were meant to winter here, and failed the medical on one tooth. Somebody else got your bunk. You would like to see them safely home.
  - text: The doctor was at school with you. Her last telegram said only, “Remember something about me that nobody else would.” You have been trying all voyage.
  - text: You packed this station’s stores, for six, to the ounce. They have been running short for a month, and head office is blaming your arithmetic.
  - text: The weather assistant’s mother stopped you on the quay with a knitted hat. You promised to put it on the right head yourself.
  - text: You have been seasick for five weeks. When the captain asked who would go ashore, you had your hand up before he got to the part about weapons.
  - text: The base leader gave you your first job, and a reference that you did not deserve. He has never miscounted anything in his life.
  - text: You played chess by radio with this station all winter. The moves stopped on {day-2.weekday}, when you were two away from winning.
  - text: Your grandfather came south in the fifties, and left a friend called Pettifer in the ice. You have brought a half bottle to pour on the grave.
  - text: You answered an advertisement that said “Must get on with people.” You were the only applicant who asked how many.
  - text: You once left a party on a mountain, sure that everyone was down. Since then you have volunteered for every job that involves fetching people.
  - text: A newspaper has promised you a year’s wages for the first picture of the winterers coming out. It wants them all in a row, smiling.
  - text: You were on the ship’s radio watch when the station numbered off for the captain. You heard the last voice. It sounded as if it needed help.
  - text: Your marriage has been given until the spring to think things over. You thought that it might think better with you at the bottom of the world.
  - text: The insurers will pay out on six lives and no more. For a small retainer, you have agreed to tell them which six.
  - text: The rest of the relief crew are the first people you have ever got on with. They were going, so you fetched your boots.

secrets:
  - {in: [start], text: "You cut your hand on the ship three weeks ago, and it has not healed. You keep your glove on.", payoff: "{pc.first} hides a slow-healing cut. Here a suspect sees blood on the glove, and says so loudly. A Medicine check finds a splinter in it, and clears {pc.him}."}
  - {in: [start, passage], text: "You wear a very good wig. Nobody on the relief crew knows that your hair never grows.", payoff: "{pc.first} wears a wig, and it snags here. Once the shouting is over, it makes a fine decoy: hatchlings attack it for a round."}
  - {in: [office], text: "You came south on your cousin’s papers. The name that everybody calls you is not yours.", payoff: "{pc.first} is using a cousin’s papers. The relief’s files are here, with the cousin’s photograph on top. Whoever searches sees it first."}
  - {in: [office, safe], text: "You took down the station’s first call for help, thought it a joke, and did not pass it on.", payoff: "{pc.first} sat on the first distress call. Its carbon is here, with {pc.his} initials as receiver. Owning up gives +2 on {pc.his} next fear save."}
  - {in: [origin], text: "A drug firm has paid you to bring back a spoonful of whatever the drill found.", payoff: "{pc.first} was paid for a sample. A grey spoonful sits here in a jar. If pocketed, it is a hatchling by the last act, and loose."}
  - {in: [hide], text: "You have been writing love letters to the cook, over the radio, under the name of a friend.", payoff: "{pc.first} courted the cook under another name. The telegrams are here, soft with reading. Quote one, and the cook, real or not, obeys one request."}
  - {in: [store], text: "You sold half of this station’s fire extinguishers on the dock, and sent the boxes down full of sand.", payoff: "{pc.first} sold the extinguishers. A box of sand here bears {pc.his} signature. Under the sand is the bottle of petrol that {pc.he} mislaid: one petrol bomb."}
  - {in: [exit], text: "You told the interview board that you could drive a snow tractor. You have read most of a leaflet.", payoff: "{pc.first} lied about driving tractors, and is down as driver on the list here. The manual is under the seat: ten minutes with it gives +4 on the ramp."}
  - {in: [passage], text: "You sleepwalk. Twice on the voyage you woke standing over a shipmate’s bunk.", payoff: "{pc.first} sleepwalks, and nods off upright here for a moment, turning to face the lair. {Pc.he} says “Eight,” and afterwards knows which way the sleeper lies."}
  - {in: [vault], text: "The captain has told you privately that if there is any doubt, you are to come back with nobody.", payoff: "{pc.first} has orders to leave all doubtful cases. An intercom here relays the captain, asking by name whether {pc.he} has told the others. Everybody on the base hears."}
  - {in: [hide, sickroom], text: "You cannot tell faces apart, and never could. You know your friends by their boots and voices.", payoff: "{pc.first} knows people by their walk, not their faces. Listening here, {pc.he} learns the tread of a walking corpse, and is never surprised by one tonight."}
  - {in: [store, exit], text: "You have a flask of the captain’s brandy in your boot. A steward was sacked for it.", payoff: "{pc.first} stole the captain’s brandy, and the flask slides out here, crest upward. Lit and thrown, it does 1d6 fire damage, once."}
  - {in: [office], text: "You wrote the report that declared these six people ideally suited. You never met them.", payoff: "{pc.first} approved this crew without meeting them. The report is here, with the leader’s corrections. Tell the player why one of the human suspects is shifty (see the cast)."}
  - {in: [origin, passage], text: "You had a twin, who died. Sometimes you still answer to the wrong name.", payoff: "{pc.first} lost a twin. Here something has modelled {pc.his} face in snow, twice, from the crew list. After a fear save, {pc.he} needs none for the imitation."}
  - {in: [safe], text: "You do not intend to go home. You meant to miss the last ship of the summer by accident.", payoff: "{pc.first} means to stay south. A list here shows stores for a year. If {pc.he} stays to watch the imitation, ask the player what next year’s ship finds."}
  - {in: [hide, store], text: "You have carried a bad telegram for the weather assistant since port, and have steamed it open.", payoff: "{pc.first} has news that the assistant’s father is dead. A present for him is here, half wrapped. Told kindly, the assistant confesses everything, and will take a blow for {pc.him}."}
  - {in: [passage, start], text: "You count things under your breath when you are frightened, and cannot stop until it comes out even.", payoff: "{pc.first} counts when afraid. Here a whisper on the intercom joins in. It will answer one question from {pc.him} truly, if the answer is a number."}

entrances:
  - text: You were the helicopter’s loader, and were still unhooking cargo when it left. You have followed a rope here on your knees, armed, and are surprised that nobody looks pleased.
  - text: You came in with the relief crew and stopped to tie a lace. It has taken you until now to find them. They would like to see your fingernails.
  - text: The captain sent you after the others on a motor sledge, with a weapon and a message. The sledge is down a hole. The message is “Hurry up.”
  - text: You were sent to check the outside of the huts, and fell through a drift into a tunnel. Several bearded men were lying in it. You have been running since.
  - text: You stowed away among the relief’s mailbags, for a bet, with a weapon for luck. You have just cut yourself out. You make the count wrong again.
  - text: You are from another nation’s base, nine days away on skis, and came to borrow a valve. Your hair, fortunately, has grown a good deal on the way.
  - text: Something stung you as you stepped off the helicopter, and you were dragged away stiff as a plank. The feeling has come back, and your weapon is still in your fist.
