reasons:
  - text: You saw the advertisement first, and cut it out for {friend.first}. You remember saying that at that price there must be something wrong with it.
  - text: You drove {friend.first} here, and did not go in because of the traffic. She stood on the step with her lamp and her rucksack, waving.
  - text: You have had a birthday card from {friend.first} every year since you met. This year’s was on time, and signed with her surname.
  - text: You laid {friend.first}’s letters out in order on the kitchen floor. Then you rang the others, although it was three in the morning.
  - text: For a week {friend.first} sat up with you, the time that you do not talk about. She has never mentioned it since, and you mean to return the favour.
  - text: You have {friend.first}’s cheese plant, her winter boots and her spare key. You said that you would keep them until she was back, and you are literal.
  - text: You think that the others are making a fuss. People’s writing changes. You have come in order to say so on the way home.
  - text: You taught {friend.first} to ride a bicycle, at twenty-five, in a car park. Her last letter regrets that she never learned.
  - text: You went to the police. The sergeant rang the house, had a lovely chat with {friend.first}, and asked whether you had been under any strain.
  - text: You quarrelled the night before {friend.first} left. In her sixth letter she asked what it had been about, and she was not being gracious.
  - text: Only {friend.first} has read every word of your novel, and she read it twice. You cannot spare her.
  - text: You shared a flat with {friend.first} for four years, and know her cough through a wall. Whoever coughed on the telephone had studied it.
  - text: Your next of kin, on every form, is {friend.first}. You had nobody else to put, and she said that she would be honoured.
  - text: You have a sofa, cleared and made up, with a towel folded on it. You are not going home to look at that.
  - text: A hair was caught under the flap of {friend.first}’s ninth letter. It was her colour for half its length.
  - text: You know {friend.first} least well of anyone here. Yet it was you that she rang, at dawn, to ask in a whisper what she looked like.
  - text: You have borrowed a van until Monday, for {friend.first}’s things. It helps to think of this as a removal.

secrets:
  - text: Before she took this room, {friend.first} asked to stay with you. You said that you had the decorators in.
    in: [start]
    payoff: "{pc.first} once refused {friend.first} a bed. A list of people to ask lies here, with {pc.his} name ticked and “so sweet about it”. Owning up aloud gives +2 on {pc.his} next save."
  - text: You stopped opening {friend.first}’s letters after the third. They are in your coat.
    in: [safe]
    payoff: "{pc.first} has {friend.first}’s unopened letters. Read here, one turns out to hold a memory that she posted for safe keeping. The player says what. She keeps that one, whatever happens."
  - text: You owe {friend.first} two hundred pounds, which is why she needed somewhere cheap. When she forgot, you were relieved.
    in: [office]
    payoff: "{pc.first} owes {friend.first} £200. The IOU is here, endorsed over to {mr}. He will bite {pc.him} first, unless {pc.he} shows it to the others."
  - text: You have been in love with {friend.first} for six years. You told her once, and it went badly.
    in: [origin]
    payoff: "{pc.first} once declared {pc.his} love to {friend.first}. Here {mr}’s voice offers to say what she really thought. Listening takes a fear save. She was going to write, in the spring."
  - text: You came here a month ago, alone, saw {friend.first} at a window with someone behind her, and drove away.
    in: [exit]
    payoff: "{pc.first} came once, and fled. Scratched here, facing the drive, is “I SAW YOU. IT’S ALL RIGHT. BRING THE OTHERS.” {pc.He} passes {pc.his} next fear save."
  - text: You can do {friend.first}’s handwriting. You have done it twice, on cheques.
    in: [vault]
    payoff: "{pc.first} has forged {friend.first}’s cheques, and knows her signature better than she now does. Guiding her wrist, {pc.he} has +4. Somebody will ask how."
  - text: You told {friend.first} something that could send you to prison. Nobody else knows.
    in: [passage]
    payoff: "{pc.first} confided a crime to {friend.first}. A small voice here begins to recite it. The player says what it was, or drowns it out, which is loud."
  - text: You applied for this room yourself, and were turned down for having too many relations.
    in: [office]
    payoff: "{pc.first} applied for the room. The letter is here, marked “Keep on file”. {mr} will make his offer to {pc.him} by name, and will not bite {pc.him} before then."
  - text: There is one day of your life that you would pay anything to forget.
    in: [origin]
    payoff: "{pc.first} longs to forget one day. A typed card here offers to oblige. If {pc.he} bares {pc.his} neck at their next meeting, {mr} does nothing else for two rounds."
  - text: Since {friend.first}’s last letter, your own writing has begun to slope. You licked the flap to reseal it.
    in: [store]
    payoff: "{pc.first} licked {friend.first}’s envelope, and {pc.his} writing is changing. Here {pc.his} hand finds a pencil, and truthfully answers one question about the house. It then slaps {pc.him}."
  - text: You wrote {friend.first}’s reference. To help, you said that she was quiet and had no visitors.
    in: [hide]
    payoff: "{pc.first}’s reference is here, with “no visitors” underlined twice. Shown it, {mrs} takes {pc.him} for an accomplice, and tells what she is hiding."
  - text: You cannot picture {friend.first}’s face. You have been trying since the car.
    in: [passage]
    payoff: "{pc.first} cannot picture {friend.first}, whose bus pass lies here, with a photograph. While {pc.he} carries it, the dummies’ voices never fool {pc.him}."
  - text: Your cousin took a room in the country in 1969, and writes from Canada. The letters are typed.
    in: [store]
    payoff: "{pc.first}’s cousin “emigrated” in 1969, and left her mug here. The next dummy met is that cousin, and changes sides for one fight if called by name."
  - text: You have read {friend.first}’s diary. You know exactly what she thinks of everyone here.
    in: [safe]
    payoff: "{pc.first} read {friend.first}’s diary. Ten minutes here, writing down what {pc.he} recalls, gives her something to start from if {mr} dies. The others may read it first."
  - text: You do not much like {friend.first}. You came because of how it would look.
    in: [exit]
    payoff: "{pc.first} never liked {friend.first}. A parcel waits here for posting, addressed to {pc.him}: gloves, hand-knitted, the second one unfinished. Wearing them gives +2 against fear."
  - text: You sleepwalk, and lately you wake at your front door with the chain off.
    in: [start]
    payoff: "{pc.first} has been unchaining doors while asleep. Here {pc.his} hand lifts, to do it again. When {mr} next knocks, {pc.he} checks Willpower or asks him in, even to {safe}."
  - text: You have brought your grandmother’s crucifix, after years of mocking her. It is in your sock.
    in: [hide]
    payoff: "{pc.first}’s hidden crucifix grows warm here. It is nothing to {mr}, but held up in front of everyone it counts as one success towards freeing one of the possessed."

entrances:
  - text: You were told to wait in the car. The fog came in through the heater, and you have just signed something at the door, weapon in hand.
  - text: You came by the later train, as arranged, and walked from the station with something heavy up your sleeve. The maid had your slip ready.
  - text: You came for {friend.first} on your own yesterday. You have been behind a curtain ever since, armed, repeating your name and address.
  - text: You wake in a chair with your collar turned down and your weapon laid tidily across your knees. You came to find a friend. It will come back to you.
  - text: You set out before the others, and have left this house eleven times by various windows. You are very glad to see somebody who is breathing.
  - text: You had a telegram in {friend.first}’s name, saying that your friends were asking for you. You packed for trouble, and were shown straight in.
