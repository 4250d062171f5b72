# The timeline, which holds in every fork:
#   1962     In October the widow asks the lodger in. Snowed up that winter, he goes through the family and the staff.
#   1963     In February her daughter dies, the last of them. From then on, one tenant is taken each winter.
#   day-365  Last winter's tenant is put out of her body, and into a wooden figure.
#   day-70   The friend takes the room. He feeds on her nightly, and her handwriting starts to change.
#   day-30   The last tenant's father comes to fetch her, signs in, and cannot leave. He is killed on day-26.
#   day-4    The friend's last letter is posted.
#   day-2    She is shut in the vault with the rent book. No handout is later than this.
#   day      The survivors arrive at eight. The newcomer has all of her in the small hours, and for good at dawn.
summary: A friend took a cheap room in a great house, and her letters are in somebody else’s handwriting
years: 1973-1979
sites: [mansion]
months: [1, 2]
needs: [origin]
notes: [corpses, confinement, body horror]

forks:
  hand: [daughter, widow, gent]
  weakness: [coins, receipt, mat]
  twist: [invited, willing, figure]
  puzzle: [motto, cipher, birthday, clock]

facts:
  mr: "Mr {gent.last}"
  mrs: "Mrs {widow.last}"
  newcomer:
    fork: hand
    daughter: "{daughter.first}, waking in fright inside her,"
    widow: "Mrs {widow.last}, who has nodded off and is inside her,"
    gent: "the part of Mr {gent.last} that is inside her"
  deed:
    fork: hand
    daughter: "Into the emptied body he puts the landlady’s dead daughter {daughter.first}, who lives again until spring."
    widow: "The landlady’s reward is to wake in the emptied body whenever she sleeps, young until spring."
    gent: "While he sleeps by day he uses the emptied body himself, to walk in the sun until spring."
  barred:
    fork: twist
    invited: burning the party’s letter shuts him out of the safe room.
    else: he cannot enter the safe room unasked.
  hurdle:
    fork: twist
    invited: Signing out does not cancel the party’s invitation.
    willing: She must first want to (see “She asked for it”).
    figure: She must be holding her dummy (see “Already moved”).
  straggler:
    fork: twist
    figure: "If they left {friend.first}’s dummy behind, it limps in by itself. So does {tenant.first}’s."
    else: "If they left {tenant.first}’s dummy behind, it limps in by itself, looking for its body."
  catch:
    fork: twist
    invited: In a reply to one of her letters, the party unwittingly invited him to wherever they are.
    willing: She agreed to it, to forget her mother’s death.
    figure: Her mind is in its dummy already.

title:
  pick:
    - Room to Let
    - Vacant Possession
    - Would Suit Single Lady
    - No Visitors After Ten
    - Yours Faithfully
    - The Sitting Tenant
    - In Another Hand
    - Fair Wear and Tear
    - Not Known at This Address
    - "A Winter Let at {place}"

blurb:
  pick:
    - >-
      Two pounds a week, with meals, in a house with its own crest. She wrote every Sunday. In the fourth letter the
      loops began to close. In the seventh she spelt her own name wrong, and crossed it out, and spelt it wrong again.
    - >-
      Lay her letters side by side and you can watch it happen, like a face going under ice. The last is in a beautiful
      hand that you have never seen. It says that she is quite settled at {site}, and that you are not to come.
    - >-
      There is only one other lodger at {site}, an older gentleman, who is no trouble. He pays in advance. He sits
      with your friend in the evenings, and asks about her life, and afterwards she finds that she cannot remember it.

truth: >-
  In 1962 {mrs} let a room here to {mr}, a vampire. He killed her household, and she has found him a tenant every winter
  since. He drinks a tenant’s memories with her blood. {deed} That is why the tenant’s handwriting changes. In the end
  he moves the tenant’s mind into a wooden dummy, and keeps the body as a servant. This winter’s tenant is the party’s
  friend {friend.first}, who will be past saving at dawn. {catch}

goal:
  text:
    fork: twist
    figure: >-
      Fetch {friend.first} and the rent book from {vault.ref}, and her dummy from {at.token.ref}. Take them to the way
      out, by {exit.ref}. Only there can she and the party sign out of the book, and leave.
    else: >-
      Fetch {friend.first} and the rent book from {vault.ref}. Take both to the way out, by {exit.ref}. Only there can
      she and the party sign out of the book, and leave.
  needs: [friend, rent_book]

opening:
  pick:
    - >-
      Your friend {friend.first} took a cheap room at {site}, and week by week her letters turned into a stranger’s
      writing. Under the last stamp, in her own, was “Come armed.” It is eight at night on {day}. A maid has you each
      sign a slip, and fog closes over the glass. “She is in {vault}, with the rent book,” the maid says, in an elderly
      man’s voice. “Tenants sign out as they leave, by {exit}. That means you, now.” She walks off backwards.
    - >-
      Ten letters came from your friend {friend.first}, each less in her writing. When you rang {site} last week, she
      said “Who?” and then screamed. So you have come, with what might do as weapons, at eight at night on {day}. A maid
      lets you in, has you each sign a slip, and goes. Then you read your copy. “The undersigned are tenants until they
      sign out of the rent book, on leaving by {exit}. The book and Miss {friend.last} are kept in {vault}.”

clock:
  advances: >-
    Mark step 1 after the opening. Add one at the first lock opened, one on first meeting {mrs}, one on first meeting
    {mr}, and one for every third loud or slow action (smashing, gunfire, a rest). Searching is free. After step 6, nine
    more loud or slow actions bring dawn.
  steps:
    - Breath smokes. In every room, faintly, a nib is scratching.
    - "{friend.first} calls a survivor’s name, far off, over and over, like someone learning it."
    - Anything that a survivor writes comes out in a neat, strange hand. {mr} starts to hunt.
    - The electricity meter runs out. Every room is dark, and checks without a light are at −2.
    - Frost grows on sleeves. Each player names a memory of {friend.first}, and loses it until they leave.
    - The small hours. {friend.first} forgets how to walk, and must be carried. Signing her out takes a round longer.

endings:
  - name: Vacant possession
    text: >-
      If he is staked, the room is never let again, and the dummies go still at dawn. {friend.first} lives, with her
      life gone. She thanks them nicely, and asks how they knew her.
  - name: By arrangement
    text: >-
      If someone takes his offer, she knows them all, and is never told why. Next autumn the advertisement is back. Each
      Christmas the one who signed gets a card, counting down the years.
  - name: A moonlight flit
    text:
      fork: twist
      invited: >-
        If they neither stake him nor bargain, she never knows them. Unless they burnt their letter, one of them comes
        home in March to a hat on the peg.
      else: >-
        If they neither stake him nor bargain, she never knows them. Letters come from {site} in her old writing, full
        of old jokes. He enjoys being her.
  - name: Quite settled
    text: Whoever is left in the house at dawn writes home every Sunday. By Easter the writing has greatly improved.

advice:
  - name: No way out
    text: >-
      The names that they signed are now in the rent book. Whoever leaves by any door, window or wall walks a minute in
      fog, and is back in {start}, wiping their feet. This outlasts {mr}. The book will not burn or tear, and takes ink
      only at the way out. Tonight any telephone call is answered by a dummy. A false name on the slip binds as well as
      a true one.
  - name: The old tenants
    text: >-
      The possessed are their bodies, worked by {mr} like gloves. Exorcised (see Creatures), one sits down, empty. The
      dummies hold their minds, and cut people in the hope of climbing inside. Only {tenant.first}, last winter’s, can
      be restored, without her memories: exorcise her body or stake him, then put her dummy, from {at.dad_body.ref}, in
      its arms. She signs out like a survivor. Barricades, meals and other leavings of the household date from 1962. The
      house keeps them fresh.
  - name: The hard choice
    text: >-
      If he is staked, {friend.first}’s memories die with him. He will give them back if one survivor signs to return in
      seven years and be emptied in her place. {mrs} will not do. He keeps his word. The contract holds wherever they
      go, and from the moment that it is signed nothing can harm him. He says so first.
  - fork: twist
    invited:
      name: The invitation
      text: >-
        The party once wrote to {friend.first} that her fellow lodger was welcome wherever they were. So he can enter
        {safe}, and follow them out. Burning that letter, from {at.token.ref}, ends this.
    willing:
      name: She asked for it
      text: >-
        She will not sign out until someone gives her the cardigan from {at.token.ref}, or spends a round saying what
        they should have done while her mother was dying. If her memories come back, so does that one.
    figure:
      name: Already moved
      text: >-
        {friend.first}’s mind is in a dummy, in {at.token.ref}. Her body still walks and talks, from habit, but cannot
        sign unless it holds the dummy. Signing out puts her back. If they left or broke it, {mr} brings it to the way
        out, mended. Unless they accept his offer, they must snatch it: a round, and a Dex check to avoid a bite.

finale:
  - name: Taking the pen
    text: >-
      Run this on reaching her in {vault.ref}. Move the clock to 5 at least. She stops
      writing when someone tells her a thing that they once did together. Check Persuade: on a failure she first drives
      the nib through their hand, for {hurt.light}. Then she walks if led, and keeps the pen.
  - name: Seeing them out
    text: >-
      One dummy for every two survivors follows, a room behind, begging in {friend.first}’s voice: “That isn’t me.
      You’re leaving me here.” None of them is her. Whoever leads her checks Willpower, once. On a failure they look
      back, and the dummies get one round of attacks before scattering.
  - name: His terms
    text: >-
      When they bring her and the book to {exit.ref}, {mr} is waiting, with {tenant.first}’s body holding his hat. He
      tells one of {friend.first}’s memories, in her voice, and makes his offer (see “The hard choice”). He waits while
      they argue. If someone accepts, he kisses {friend.first}’s forehead, her memories come back, and he holds the door
      while they sign out. If they bring only the book, he lets them sign out and go, and keeps her (see “Quite
      settled”).
  - name: Signing out
    text: >-
      If they refuse, strike him or start to sign her out, he attacks whoever is helping {friend.first}, and never her.
      {tenant.first}’s body, one of the possessed, puts down the hat and joins in. A survivor signs out as
      their move. {friend.first} takes three rounds, with someone guiding her wrist. Each round the guide checks Forgery
      or Dex. A failure still counts, but {newcomer} stabs the guide with the pen for {hurt.light}. {hurdle} If the
      guide falls, anyone may take over. With nobody left to, she finishes alone.
  - name: The stake or the step
    text: >-
      The last letter of her name comes out in her own writing, and the fog opens on the drive. Those who have signed can
      go, dragging the fallen, whose thumbprints will do. Or they can stay and finish him. While he is at 0, any
      pointed wood goes in with one round’s work and no check. He says, in her voice, “Oh, don’t. I remember you.”
  - name: If he is already staked
    text: >-
      The possessed have dropped, and there is no offer. The dummies that followed attack at the way out in his place,
      each wanting to be the one who is taken home. Signing goes as above, but nobody is stabbed with the pen.
      {straggler}

showdown: {rounds: 2, foes: possessed, each: 0.25}

timeline:
  - {name: "1962", text: "{mrs} asks {mr} in. The house is snowed up with him."}
  - {name: "1963", text: "Her daughter {daughter.first} dies, last of the household. The advertisements begin."}
  - {name: "{day-70.short}", text: "{friend.first} takes the room that {tenant.first} had last winter."}
  - {name: "{day-30.short}", text: "{tenant.first}’s father comes for her, and lasts four days."}
  - name: "{day-2.short}"
    text:
      fork: twist
      figure: "{friend.first} is put into her dummy. Her body is shut in {vault}."
      else: "{friend.first} is shut in {vault}, with a pen, to finish changing."

cast:
  friend:
    job: The party’s friend
    title: Miss
    sex: female
    ages: 27-33
    about: A proofreader, who sings flat and remembers everybody’s birthday. Her writing sprawls uphill, in green biro.
    fate:
      fork: twist
      figure: Her body is in {vault.ref}. What is left of her is in a dummy, in {at.token.ref}.
      willing: In {vault.ref}. She nursed her mother to the end last autumn, and told nobody.
      invited: In {vault.ref}, with about an afternoon’s worth of herself left.
  gent:
    job: The lodger, by his papers
    title: Mr
    sex: male
    ages: 58-66
    about: The papers are somebody else’s, for he has looked this age since 1840. Grey cardigan, carpet slippers, a good listener. He types whatever he can.
    fate: At home in {lair.ref}.
  widow:
    job: Landlady
    title: Mrs
    sex: female
    ages: 69-75
    about: The Colonel’s widow, who took a lodger to pay for the roof. She chooses tenants whom nobody seems to ring.
    fate: Alive in {hideout.ref}. He has never touched her. She never signed the book, and could always have left.
  daughter:
    job: Her daughter, had she lived
    title: Miss
    sex: female
    kin: widow
    ages: 36-39
    about: Was to be married in the spring of 1963. She told her mother not to let him in.
    fate: Dead since that February, and kept in {at.daughter_body.ref}.
  tenant:
    job: Last winter’s tenant
    title: Miss
    sex: female
    ages: 21-24
    about: A student of surveying, away from home for the first time.
    fate: Her body is the maid who let them in, and is next seen in the last act. Her mind is in a dummy, which stays by her father.
  dad:
    job: Her father
    title: Mr
    sex: male
    kin: tenant
    ages: 50-59
    about: A joiner, who spent a year’s Sundays knocking on doors with her photograph.
    fate: Dead in {at.dad_body.ref}. He had {mr} under the stake, and could not bear to destroy her memories.

survivor:
  who: widow
  in: [hide, office]
  see:
    pick:
      - An **old woman** in two overcoats is cutting a slice of bread into quarters.
      - A **thin lady** sits with her feet in a cardboard box, addressing envelopes.
      - Under a travelling rug, an **elderly woman** is holding very still, with her pearls on.
  detail:
    pick:
      - "{mrs} (HD 1, 3 hp, AC 9) asks if they have come about the room, then sees their faces. She says that the girl gave her to understand there was nobody."
      - "This is {mrs} (HD 1, 3 hp, AC 9). Next autumn’s advertisement is in her pocket, already stamped. She will not fight, or look anyone in the eye."
      - "{mrs} (HD 1, 3 hp, AC 9) keeps her voice down, because he does not complain and she cannot bear it. She has not been warm since 1962."
  wants:
    fork: hand
    daughter: One more breakfast with {daughter.first}. She will hold a light for anyone who lets her say goodbye, in {vault}. After that goodbye, nobody is stabbed with the pen in the last act.
    widow: To run downstairs once more. She begs them to wait until morning. Once she has admitted what she hides, she comes along and holds a light. If they keep her awake in the last act, or she is dead, nobody is stabbed with the pen.
    gent: To hear that she had no choice. She will hold a light for anyone who says so.
  voice: Bright, brisk and never finishing. “Baths are extra. She was no trouble at all, she used to sing on the… Well. Baths are extra.”
  knows: How signing out works, what the dummies are, and that he was never given the use of {safe}. She cannot turn him out, as he has paid in advance. She has no keys, and no code.
  hides:
    fork: hand
    daughter: That the writing is {daughter.first}’s, who wakes each winter in a new body and begs her to stop. Shown {handout.letter}, she admits it.
    widow: That the writing is her own. She wears mittens, and says that she cannot hold a pen for long. Shown {handout.letter} or {handout.report}, she admits it.
    gent: That the writing is his, which he can find only in a borrowed body, and that she takes his arm when he walks out in the tenant’s body. Shown {handout.report}, she admits it.

creatures:
  lodger: A vampire who took a back room in 1962, has since moved his things to {lair}, pays in advance and is no trouble. He has the memories of everyone who has lived here, and brings them up in conversation.
  possessed: The body of a former tenant, in the clothes that it came in, with a little of the lodger left inside to do the housework. It has his voice. In its rules, “the friend” means that tenant, and driving him out is the exorcism.
  dummy: Thirty inches of limewood, carved from life and dressed in offcuts, with an evicted tenant inside. It has been cold for years, and has a razor.

threat:
  role: boss
  creatures: lodger
  name: "{mr}"
  lair: [origin]
  see:
    pick:
      - An **armchair** faces the wall, with two slippered feet just clear of the floor.
      - A cabin **trunk** stands on end, ajar, with a reading lamp lit inside it.
      - Behind a folding **screen**, pale shavings lie in a heap around two carpet slippers.
  detail:
    pick:
      - The feet are {mr}’s, and he makes no steam when he speaks. He greets each survivor by the nickname that only {friend.first} uses, and asks after things that they told her in confidence.
      - Inside sits {mr}, sanding a small wooden hand. He hums flat, exactly as {friend.first} does. He asks one survivor to turn to the light, and takes a measurement with his thumb.
      - Out comes {mr}, buttoning a grey cardigan. He says how much he enjoyed that wet weekend at the coast with them all. It was {friend.first} who went. He has her laugh.
  about: >-
    He never raises his voice. He lets them find {friend.first}, because he wants one of them to take her place. At the
    first meeting, before any bite, he explains kindly what staking him would cost her, and promises an offer at the way
    out. Each bite also takes one memory, of the player’s choosing.
  weakness:
    fork: weakness
    coins: >-
      He must count spilt rent. Throwing a handful of his half-crowns, from {at.tool.ref}, within {reach.near} takes an
      action and no check. He drops any victim and kneels for two rounds, and attacks on him are at +4. There are three
      handfuls. No other money will do.
    receipt: >-
      He has drunk so many people’s handwriting that he cannot find his own. Holding out the postman’s book, from
      {at.tool.ref}, takes an action, and he must try to sign it. He drops any victim and scribbles for two rounds: any
      possessed stand still, and attacks on him are at +4. It works three times. No other paper will do.
    mat: >-
      Wherever the old doormat from {at.tool.ref} is laid (an action), he drops any victim and must stand on it until
      asked in. Attacks on him are at +4. From the second round he asks one survivor a round, who checks Willpower or
      says “Come in.” It lasts four rounds at most, and works three times.
  procedure: >-
    He is in {lair.ref} whenever they look, and there he fights only if struck, until they leave. From step 3 he also
    calls once in each step, as they enter a new room: he knocks, comes in, and attacks whoever is hindmost. After one
    bite or two rounds he apologises and goes. Once out of their sight, he heals. He has the run of the house, and locks
    open for him, but {barred} He can be staked at any time that he is at 0 hp: see the last act.
  signs:
    - pick:
        - see: A **letter rack** holds a fat bundle for Miss {friend.last}, all opened.
          detail: The letters are the party’s own. Names and private jokes have been underlined with a ruler, and some are ticked, like vocabulary that has been learned.
        - see: "{friend.first}’s **yellow raincoat** hangs on a peg, with a luggage label on it."
          detail: The label is typed, and says “Left by a previous occupant.” It is dated tomorrow. The inside of the collar is stiff and brown.
        - see: An **in-and-out board** has a sliding wooden tab for each resident.
          detail: "{mr} is IN. So is every survivor, in paint that is still tacky. The tab for Miss {friend.last} is between the two, and moves a hair’s breadth while they watch."
        - see: A **payphone** hangs off its hook, and {friend.first}’s voice is coming out of it.
          detail: “I’m fine, I’m just tired,” it says, then tries again with more warmth. An elderly man says, “Better.” The cord was cut years ago.
        - see: A typed **notice to tenants** has been pinned up at eye level.
          detail: No music, no mirrors, no bolts on bedroom doors. Tenants will sleep on the left side, with the hair tied up. Tenants who wake are asked not to turn over.
    - pick:
        - see: Prints of **carpet slippers** cross a patch of frost, close together.
          detail: Bare prints go in front, {friend.first}’s size. Halfway over, the slippers step exactly into them, and only the bare feet go on.
        - see: A **hot-water bottle** in a knitted cover lies here, frozen solid.
          detail: "{mr} holds it before he visits, so that his hands will not wake her. It was boiling an hour ago. His finger marks go in to the second joint."
        - see: Two **kitchen chairs** have been set one close behind the other.
          detail: The front one is worn pale, and has a towel over its back, spotted on the left. The one behind has no wear on it at all. Whoever sits in front feels their hair lifted aside.
        - see: A **shaving mirror** lies face down, with green biro on its back.
          detail: “Held this up while he was behind me. Saw my collar fold itself down. Saw two dents come. Saw myself go on chatting.”
    - pick:
        - see: A row of **wooden heads** has been left to season on a newspaper.
          detail: There is one for each survivor, roughed out from {friend.first}’s memory of them. They are all laughing. She always thought of them that way.
        - see: A **tape measure** lies uncoiled beside a typed card.
          detail: The card gives each survivor’s height and collar size, under “Accommodation”. One is “roomy, some damp”. Another is “sound, but will need clearing”.
        - see: Somewhere close, a man is **humming** a tune that you know, flat.
          detail: It is what {friend.first} hums when she washes up, with her mistake in the second line. It stops when they stop. Then it comes from beside the last one’s ear, and ends.
        - see: A **tray** has been put out, with a clean plate and a used napkin.
          detail: The napkin has been dabbed twice, and folded. Anyone who touches the stain remembers, for a second, being {friend.first}, and seeing their own face come into a pub, and being glad.

revelations:
  hand:
    fork: hand
    daughter: The new handwriting is that of {daughter.first}, the landlady’s dead daughter, who is brought back in each tenant.
    widow: The new handwriting is {mrs}’s. She is paid for each tenant with a few weeks inside her.
    gent: The new handwriting is {mr}’s own. He moves into each tenant in order to go out by day.
  weakness:
    fork: weakness
    coins: If the half-crowns that he paid as rent are spilt, {mr} must kneel and count them.
    receipt: Offered the postman’s book, {mr} must try to sign it, and cannot find his own handwriting.
    mat: Wherever the old doormat is laid, {mr} must stand on it and wait to be asked in.
  twist:
    fork: twist
    invited: The party’s own letter invited him to wherever they are. Burning it takes that back.
    willing: "{friend.first} agreed to be emptied, to forget her mother’s death. Her mother’s cardigan would reach her."
    figure: "{friend.first} is already inside a dummy. Her body must hold it when she signs out."
  price: A stake would end him, but all that he has drunk of {friend.first} would die too. He can give it back, and will bargain.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, motto: motto, cipher: cipher, birthday: birthday, clock: clock}
  source:
    fork: puzzle
    motto: the house rules
    cipher: the laundry list
    birthday: the household register
    clock: the night sheet
  who: [widow, friend, tenant, dad]
  sayings:
    - Leave this room as you would wish to find it
    - A quiet tenant is a blessing to any house
    - There is always room for one more inside
    - Nothing is ours that we cannot be asked to leave
    - Kindly remember that others must sleep here after you
    - We are only lodgers in these poor bodies
  events:
    - the tray went up
    - the slippers passed
    - the singing stopped
    - the basin was emptied
    - the lamp went out
