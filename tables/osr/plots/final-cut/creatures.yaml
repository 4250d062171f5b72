creatures:
  caller: One of the film’s crew, in a raincoat and a paper party mask, with a bee behind one ear. It whispers on the walkie-talkie before it comes.
  dummy: Thirty inches of limewood, bought to play a child and now full of bees. It would rather move when nobody is watching.

scenes:
  - foes: caller
    count: 1
    see: Somebody in a **raincoat** is buttering bread, and has gone on to butter their wrist.
    detail: "{Foes}, once the caterer, begs them to stay for supper, and uses the knife on a refusal. Anyone who takes a slice and chews may walk on."
  - foes: caller
    count: 1
    see: A **masked woman** screams, stops, steps back to her mark, and screams again.
    detail: "{Foes} was the leading lady, and has no voice left but this. She stabs whoever comes to help. Say “That’s the one,” and she sits down and shakes."
  - foes: caller
    count: 1
    see: A **figure** in a paper mask whispers into a walkie-talkie, and yours whispers too.
    detail: "{Foes} is telling the Keeper where they are, and thinks itself hidden. Answer that the extras are wanted elsewhere (Acting), and it hurries off to head them off."
  - foes: caller
    count: 1
    see: A **tape measure** slides out of the dark and touches your throat.
    detail: "{Foes}, the focus puller, notes the distance and then comes along the tape with a knife. Hook the end on something else, and he attacks that."
  - foes: caller
    count: 1
    see: Tears are dissolving the **paper mask** of someone who stands in your way.
    detail: "{Foes} is the runner, aged twenty, and half awake. “Get it out,” he says, and slashes. Persuade holds him still for one round, long enough to pluck the bee."
  - foes: caller
    count: 1
    see: Under a wet **groundsheet**, something in a raincoat is playing dead.
    detail: "{Foes} lies in wait to back-stab whoever lifts the sheet. Notice sees it breathing. Weight the corners, and it takes three rounds to get out."
  - foes: caller
    count: 1
    see: A **woman** in a party mask is cutting the soles out of a heap of shoes.
    detail: "{Foes}, from wardrobe, is seeing to it that nobody walks home. She wants the party’s next. The barefoot are let by, and so is anyone who can Sneak."
  - foes: caller
    count: 1
    see: A **man** in a raincoat is trying to fan something with his elbows, very fast.
    detail: "{Foes}, once the gaffer, has been airing the camp as bees air a hive, and has put both shoulders out. He stabs at any light. In the dark he can be passed at arm’s length."
  - foes: caller
    count: 1
    see: A **masked figure** shuffles round a figure of eight, waggling a knife.
    detail: "{Foes} is dancing the party’s whereabouts for the bees, and cuts anyone who crosses the pattern. Join in and point elsewhere (Acting), and it sets off that way."
  - foes: dummy
    count: 1
    see: A small **boy** in a sailor suit sits with his back to you, crying.
    detail: "{Foes} is doing a homesick child whom the bees heard long ago, and has a razor under its knee. It cuts only those who comfort it."
  - foes: dummy
    count: 1
    see: A wooden **doll** hangs on a light stand, with bees walking in and out of its mouth.
    detail: "{Foes} says “Go on, I’ve got the door,” in Josie’s voice, and drops on the last to pass. Walk by backwards, watching it, and it cannot stir."
  - foes: dummy
    count: 1
    see: Your own voice calls “Over here!” from behind a **prop trunk**.
    detail: "{Foes} waits on the opposite side, at hamstring height. Notice finds its trail of honey. It can be shut in the trunk by anyone who gets behind it."
  - foes: dummy
    count: 1-3
    see: Small **wooden feet** stick out from under a blanket, and something says, “Tuck us in.”
    detail: The blanket hides {foes}, and a razor for each hand that reaches under. Tucking the edges in hard, from outside, holds for ten minutes.
  - foes: dummy
    count: 2-4
    see: "{N} **dolls** in camp neckerchiefs sit round a lamp, singing without moving their jaws."
    detail: "{Foes} have the voices of the dead counsellors. They attack when the song ends, and it ends on “goodbye”. Strike up another verse, and keep walking."
  - foes: dummy
    count: 2-6
    see: "{N} wooden **sailor dolls** stand in a queue, each with a luggage label."
    detail: "{Foes} were set out to wait for the bus. They are a step nearer at every glance. One survivor who watches them without a break can see everyone past."
  - foes: dummy
    count: 2-3
    indoors: true
    see: "{N} pairs of painted **shoes** dangle from the rafters, dripping honey."
    detail: "{Foes} roost up there, and fall on anyone who makes for a door. They will not drop through flame, so a lighter held overhead is enough."
  - foes: dummy
    count: 2-5
    see: "{N} **dolls** kneel round a rubber corpse, shaving it down to the wire."
    detail: "{Foes} are practising, and doing its screams for it. Sneak gets by while they are busy. So does throwing them anything with a face."

wandering:
  - {foes: caller, count: 1, text: "A walkie-talkie asks, “Are you on your own?” Then {foes} asks again, from just behind."}
  - {foes: caller, count: 1, text: "{Foes} strolls up with a clipboard, says that they are wanted in make-up, and shows the knife."}
  - {foes: caller, count: 1-2, text: "Torchlight bobs closer: {foes}, calling the party by their nicknames and promising that it was all a joke."}
  - {foes: caller, count: 2-3, text: "{Foes} come by with a bucket of hot wax and a ladle, looking at faces."}
  - {foes: dummy, count: 1, text: "{Foes} shouts “Cut! Well done, everyone!” in the director’s voice, and waits for weapons to be lowered."}
  - {foes: dummy, count: 1, text: "Somebody’s pack feels heavier. {Foes} is riding on it."}
  - {foes: dummy, count: 2-3, text: "{Foes} are sitting in the way they came, holding hands."}
  - {foes: dummy, count: 2-4, text: "Wooden heels patter all round. {Foes} are playing tag, with razors, and a survivor is it."}
  - text: A bee lands behind someone’s ear, walks about, and decides against it for now.
  - text: A bus changes gear out on the road, and sounds its horn. The hum rises to a shriek until it has gone.
  - text: Everyone’s mouth tastes of honey, and for a moment nobody can think why they wanted to go home.
  - text: Far off, a blade is drawn along a stone, nine times. A man blows his nose.
  - text: A film lamp comes on and lights an empty spot, with a turned-down blanket in it.
  - text: A cat leaps out of nowhere, just as in the script. It is hollow, and bees pour from it as it lands.
    tags: [animals]
