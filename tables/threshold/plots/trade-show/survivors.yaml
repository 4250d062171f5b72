reasons:
  - text: The advertisement asked for ordinary people. It is the first job in two years for which you have felt qualified.
  - text: You have always thought that you could act. You have worked out a whole history for your shopper, who is looking for a lamp.
  - text: Your neighbour did this job last week and has not been back for her cat. You thought that you might ask someone.
  - text: The rent is due on the first, and this pays exactly the rent. You did think that was a coincidence.
  - text: The mall stands on the field where you learnt to ride a bicycle. You want to see what they have put on the spot.
  - text: You do not sleep anyway. It will be a change to be awake somewhere with the lights on.
  - text: You applied for every shop in the place, and none replied. You mean to find a manager and ask why.
  - text: You saw the Clock go by on a lorry, with a vet’s car following. You have wondered about it ever since.
  - text: The agency paid more for groups who know each other well. You did not like to be the one who spoilt it.
  - text: You are saving for a headstone. One more night’s work will pay for the second line.
  - text: Your doctor told you to walk more, somewhere flat and safe.
  - text: You once drove with {shopper.first} {shopper.last}, who sent you the advertisement. He said he would ring and tell you what it was like.
  - text: You were told that shoppers may keep whatever they pick up. You have brought a list and a large coat.
  - text: It is a year tonight since the funeral, and you did not want to be in the house.
  - text: You have never been allowed to take a weapon into a shop before. You are a little ashamed of how much you have looked forward to it.
  - text: One of the others is hopeless with money and signs anything. You came to read the small print, and they had run out of copies.

secrets:
  - {text: "You were paid a bonus for each friend you brought. You told them that it was a flat rate.", in: [office], payoff: "{pc.first} took a bonus for bringing the others. The receipt is pinned up here, and {seller.formal} offers the same again for any more names."}
  - {text: "The form asked which of your friends would panic first. You answered it.", in: [office], payoff: "{pc.first} named the friend most likely to panic. The form is here, and the loudspeaker reads it out. Ask the player whose name it is."}
  - {text: "You put a false name on the form, because you are drawing benefit.", in: [office], payoff: "{pc.first} signed under a false name. The file here is a stranger’s, so the firm has no home address. Afterwards, there is one house that is safe."}
  - {text: "You once did a drug trial for {firm}, and went home on the second day with a cold.", in: [origin], payoff: "{pc.first} left a {firm} trial early, and the next bed was {son.first}’s. {son.first} remembers the voice, and his first Lash at {pc.first} goes wide."}
  - {text: "You shoplift, in a small way, and can spot a camera’s blind side without thinking.", in: [store], payoff: "{pc.first} shoplifts, and finds the blind spot here. No lot is sent while the party stays in it, so one long rest costs no clock step."}
  - {text: "You helped to fit the ceilings here, for cash. You wondered why they had handholds on top.", in: [passage], payoff: "{pc.first} fitted these ceilings, and knows which tiles bear weight. If {pc.he} says so, no steeplejack can surprise the party again."}
  - {text: "You once lay still and pretended to be dead while somebody else was hurt.", in: [passage], payoff: "{pc.first} once shammed dead while another suffered. A smear here brings it back. {pc.He} can sham without a check, but is Stressed for the next fight."}
  - {text: "Your savings are in {firm} shares. You thought that they made cough sweets.", in: [vault], payoff: "{pc.first} owns shares in the firm. A ticker here shows the price. Each lot sold doubles {pc.his} savings, and no sale wipes them out."}
  - {text: "You have stopped visiting someone in hospital, because they no longer look like themselves.", in: [hide], payoff: "{pc.first} gave up visiting a sickbed. There is a flask here, and a chair worn by sitting. If {pc.he} tells {mother.first}, she gives {pc.him} a green herb and no comfort."}
  - {text: "You used to sell things that you knew were dangerous, and you were very good at it.", in: [store], payoff: "{pc.first} once sold dangerous goods, and recognises the patter here. By running down a lot to the cameras, {pc.he} can cancel one sale, with Persuade DC 8."}
  - {text: "You had a bad feeling at the door, and said nothing because you needed the money.", in: [safe], payoff: "{pc.first} sensed a trap and kept quiet. A screen here replays that moment, with {pc.his} face ringed. Owning up ends Stressed for everyone."}
  - {text: "You left a child asleep at home with nobody there. You will be back by seven.", in: [exit], tags: [children], payoff: "{pc.first} left a child alone for the night. Through the shutter comes the sound of a milk float. {pc.He} has 1 extra AP in the first round of the last act."}
  - {text: "You were a clockmaker’s apprentice for a year, and were sacked for stealing.", in: [origin], payoff: "{pc.first} was {maker.formal}’s thieving apprentice, and knows his work at once. {pc.He} can wind a stroke for 1 AP."}
  - {text: "You have a tape recorder in your coat. A newspaper pays you for stories about bad employers.", in: [vault], payoff: "{pc.first} is recording for a newspaper, and can read the order book on to tape here. If the tape gets out, one sold lot is seized at the depot."}
  - {text: "You put down one of the others as your next of kin. There was nobody else.", in: [safe], payoff: "{pc.first} named a friend as next of kin. The forms are here for all to see. Once, that friend may take a hit meant for {pc.him}."}
  - {text: "You take cuttings from other people’s plants, and always carry a damp bag.", in: [passage], payoff: "{pc.first} steals cuttings, and spots a seedling in a crack here. It is a green herb, and in the damp bag it takes no slot."}

entrances:
  - text: You were late for the shift. A side door let you in, a tray offered you a drink, and the door has not been there since.
  - text: You are the understudy, and have been kept in a cubicle with a glass of something. A green light has just come on, and the wall has slid up.
  - text: You came to the rehearsal, and have spent a week inside a pillar. Tonight thirst drove you out to a tray of drinks. These are the first voices that have not said sorry.
  - text: You delivered the sandwiches to the wrong address. They gave you a drink for your trouble, and asked you to wait through here.
  - text: You took the shopping job with the others, and went to find a lavatory. It was painted on. You have been trying to get back ever since.
  - text: "You remember signing, and a drink. You wake in a shop window with your things beside you, as a voice says, “And we have one more in stock.”"
