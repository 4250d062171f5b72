# The timeline, which holds in every fork:
#   day-19  The rift opens and the city leaves. The eighteen people of Claims stay. The manager takes root among them.
#   day-17  It kills the head of department, and puts on his suit. Ten more follow, which leaves seven.
#   day-8   The personnel officer, who set the keypad and found the weakness, runs upstairs. It follows and kills her.
#   day-6   The twist is in place.
#   day-4   Monnohan lands on the roof, and talks to the caller by telephone.
#   day-3   He signs on as staff and walks out, to draw it after him. No clerk dares to use the chance.
#   day-2   He has his exit interview, loses twenty-two years, and leaves by the gate. No handout is later than this.
#   day     The rift drops the survivors in the safe room at four in the afternoon. The telephone rings.
summary: Seven clerks have been kept at their desks since the rift opened, and their manager does not care for leavers
years: 1998-2009
sites: [tower]
needs: [open-plan, copy-room]
months: [1, 2, 3, 10, 11]
notes: [corpses, body horror, confinement, children]

forks:
  cause: [head, deputy, caller]
  weakness: [pager, expenses, stamp]
  twist: [hollow, hired, lanyards]
  puzzle: [rota, birthday, motto, ledger]

facts:
  firm: {pick: [Amity Mutual, Provident & Coastal, Steadfast Assurance, Fairweather General]}
  deed:
    fork: cause
    head: "Their old chief, {head.formal}, had called the alarm a drill and locked them in."
    deputy: "{deputy.first}, the team leader, potted the seedling, and now picks its meals."
    caller: "Their alarm bell was broken, and {caller.first}, the fire warden, told the army that they had left."
  catch:
    fork: twist
    hollow: One of the seven, the trainee, is already dead. A cutting of the manager wears the skin, and hopes to be rescued.
    hired: The survivors do not know that they are staff too. It hired them when they promised, on the telephone, to help.
    lanyards: Each clerk’s lanyard has rooted in the neck, and the manager can reel it in.
  resigners:
    fork: twist
    hollow: "{senior.first} and {deputy.first}"
    else: "{senior.first}, {deputy.first} and {junior.first}"
  unguarded:
    fork: weakness
    pager: while it answers the pager
    expenses: while it queries a form
    stamp: while stamped ON LEAVE
  # What Monnohan passes on, in whichever version of a disc is rolled.
  told_weakness:
    fork: weakness
    pager:
      pick:
        - The clerks say their manager drops everything for a pager. The personnel lady ran up here with the only one.
        - Tip from the staff. Bleep the personnel officer’s pager and throw it, and their boss goes to take the call.
        - Somewhere on these top floors is a dead woman with a pager. The thing in Claims can’t let it ring.
        - If you mean to visit Claims, find the pager first. Management will put a man down half eaten to answer it.
    expenses:
      pick:
        - The clerks say their manager stops dead to query an expenses form. The personnel lady ran up here with the last three.
        - Tip from the staff. Hand their boss an expenses claim, the cheekier the better, and it can think of nothing else.
        - Somewhere on these top floors is a dead woman with some pink expenses forms. The thing in Claims has to check every line.
        - If you mean to visit Claims, find the expenses pad first. Management will put a man down half eaten to dispute a taxi.
    stamp:
      pick:
        - The clerks say their manager can’t find anyone who is stamped ON LEAVE. The personnel lady ran up here with the stamp.
        - Tip from the staff. Get the personnel officer’s holiday stamp on your skin, and their boss feels straight past you.
        - Somewhere on these top floors is a dead woman with a rubber stamp. While its ink is wet on you, the thing in Claims thinks you’re away.
        - If you mean to visit Claims, find the leave stamp first. Management will put a man down half eaten if he’s marked as on holiday.
  told_twist:
    fork: twist
    hollow:
      pick:
        - I shook hands with the trainee, {junior.first}, and it crunched. That’s no kid any more. The others can’t bear to notice.
        - Seven clerks, and I count six breathing. The trainee is stalks under the skin. Don’t let that one out.
        - Watch young {junior.first}. No blinking, no lunch, and drinks through the feet. I think it’s how the boss plans to open a branch.
        - The trainee died days ago. What’s at that desk is a cutting, and it is very keen to see the outside.
    hired:
      pick:
        - It’s recruiting. Whoever next promises anything on that phone is hired, and the contract goes in its breast pocket. Tear yours up.
        - I saw blank contracts in its top pocket, backdated five years. They’re for whoever takes the next call for help. Steal them.
        - It lets the clerks ring out, you know. Say yes to them and you’re staff, until you get the paper out of its pocket and rip it.
        - If you gave your word on the telephone, bad luck, that was the interview. It keeps the contracts behind its handkerchief. Destroy them.
    lanyards:
      pick:
        - Those lanyards go in at the back of the neck, and it can reel them. I eased mine out slowly. Never yank.
        - Look under a clerk’s collar. The ribbon has rooted, and a thread runs back to the boss. A steady hand can draw it.
        - They gave me a lanyard and it bit. It’s a leash. Get them all drawn out, like splinters, before you make a run.
        - It hauled a man twenty feet by the pass round his neck. They’re roots. Have your medic tease them out somewhere quiet.
  told_cause:
    fork: cause
    head:
      pick:
        - The fire log down here says {head.formal} rang to call it a drill, then locked his own people in. For the quarter’s figures.
        - They could all have been on the buses. {head.formal} locked the department’s door and told them to ignore the bell.
        - I found out why Claims stayed. Their chief pocketed the door key until they’d cleared the backlog.
    deputy:
      pick:
        - The lobby tapes show {deputy.first} {deputy.last} carrying it upstairs in a mug. The same hand writes its list of who goes next.
        - That team leader slipped me a bit of advice, and I saw the notebook. {deputy.first} grew the thing, and chooses who it eats.
        - Ever wonder why {deputy.first} is never picked? {deputy.first} does the picking. Potted it, too, when it was four inches high.
    caller:
      pick:
        - Here’s why we never searched that floor. {caller.first} {caller.last} signed the roll, all out, without going to look.
        - I’ve seen the evacuation sheet. My friend on the telephone ticked off all of Claims to catch an early bus, then went back too late.
        - The fire warden told the army that Claims was empty. That’s {caller.first}, who has been so very helpful since.

title:
  pick:
    - Exit Interview
    - Have You Got a Minute?
    - Staff Retention
    - Natural Wastage
    - Notice Period
    - Any Other Business
    - Headcount
    - A Job for Life
    - My Door Is Always Open
    - "Working Late at {place}"

blurb:
  pick:
    - >-
      The city was evacuated nineteen days ago, apart from Claims. Claims has never been so productive. Seven people would
      like to go home now, if somebody else would mention it to the manager.
    - >-
      You only picked up the telephone. Now you have promised to walk seven insurance clerks down {site} and out through the
      subway. They are no trouble. They just keep looking at the ceiling.
    - >-
      There is a cake rota, a swear box and a thing in the meeting room that has eaten eleven people. It thinks of the rest as
      family. It will be so sorry to hear that they are leaving.

truth: >-
  Nineteen days ago a rift to another world opened under {site}, and the city fled to a camp. A weed came through, took root
  in the Claims department of an insurer, {firm}, and made itself the manager. Eighteen staff were left with it. {deed} The manager has
  eaten eleven, and keeps seven at work. Its shoots, called temps, run errands in the clothes of the dead. It hunts runaway
  staff for life, unless they sit its exit interview, which wipes every memory since the day they joined. Sergeant Monnohan,
  who left four recorded discs, joined the staff to lure it off, and so lost twenty-two years. {catch}

goal:
  text: >-
    Fetch six clerks from {lair.ref}, {caller.first} from {hideout.ref} and the gate key from {vault.ref}.
    Bring them out by {exit.ref}.
  needs: [staff, gate_key]

opening:
  pick:
    - >-
      At four this afternoon, {day}, the rift snatched you all from the evacuation camp and left you at the top of {site}. You were
      arming yourselves when a telephone rang. “Claims, {caller.first} speaking. There are seven of us, halfway down. Our
      manager won’t let us go home. It isn’t a person. The subway’s the only way, and the gate key’s in the signal room.
      Promise you’ll come.” You promised. “Lovely. Bring some paper, and look busy.”
    - >-
      It is {day}, and a minute ago you were peeling the camp’s potatoes together. The rift has put you on top of {site}.
      You have found weapons, and answered a telephone. “Sorry to bother you. {caller.first}, in Claims, middle floors.
      Seven of us have been kept late for nineteen days. There’s a gate in the subway, and a key in the signal room. Would
      you take us?” You gave your word. Behind the voice, something said, “Is that a personal call?”

clock:
  advances: >-
    Tick a step on first reaching the middle floors, the lower floors and the tunnels, when the clerks leave their desks, on
    opening {vault}, and for every second rest or forced lock.
  steps:
    - The loudspeakers welcome today’s visitors, and play the hold music.
    - Every printer runs off a sheet with the survivors’ names, nearly right.
    - Five o’clock. Two temps come to put the clocks back to nine, and attack anyone who is not walking briskly with paper.
    - The lights go out, except in {safe}. Ceiling tiles lift and settle.
    - The hold music is now eleven people dying. It is a fright.
    - Restructuring. Paper no longer fools temps, and two of the manager’s attacks each round are at clerks.

endings:
  - name: Leavers
    text: >-
      If all resigned, it withers by spring. At the camp, polite strangers ask what year it is, and {caller.first}’s daughter is told to give it time.
  - name: Working away
    text: >-
      Any who left as staff keep their years. It follows underground, a mile a day, for life. They send postcards, never twice from one town.
  - fork: twist
    hollow:
      name: Branch office
      text: If the trainee gets out, the camp is soon very well run. Nobody is allowed to leave it.
    hired:
      name: Welcome aboard
      text: A survivor still under contract gets a payslip every month. The postmark is always a little nearer.
    lanyards:
      name: Long leash
      text: Anyone who got out in a lanyard sleepwalks towards the city, dressed for work, and must be tied to the bed.
  - name: Retained
    text: If they fall, or leave the clerks, the telephone rings for the next party. The clothes of the fallen are soon at the photocopier.

advice:
  - name: No other way
    text: >-
      The streets are overrun. The army’s gate cannot be picked or forced. The outside lines are now dead. A party that reaches
      the gate without the clerks may leave unhindered.
  - name: The clerks
    text: >-
      Their years of service are what each stands to forget: {senior.first} (31), Mrs Adeyemi (20), {deputy.first} (12), the two Pats (9 each,
      married for 8), {caller.first} (6) and {junior.first} (19 days). Each has 10 health and rolls at +0. They never fight, and
      cross any obstacle that the party does. Other creatures attack the party first.
  - name: Seizing a clerk
    text: >-
      Each round, the manager aims two attacks at survivors and one at a clerk. A full hit seizes the clerk, unhurt, to be
      eaten at the end of its next turn. Strength 11+ frees them, taking a turn, and so does 10 damage to the manager.
  - name: The hard choice
    text: >-
      Each clerk must forget all those years, home life included, or be hunted for ever. They do not know this yet, and will
      ask the party which. It interviews only at the gate. Nothing brings the years back, though a leaver may carry a letter.
  - fork: twist
    hollow:
      name: The trainee
      text: >-
        {junior.first} is a temp in a good skin, with no pulse. The clerks half know. Accused or left behind, it attacks. While it
        is with them, the manager joins fights on round 1, not round 3.
    hired:
      name: The contracts
      text: >-
        The survivors are staff, backdated five years, but it saves this news for the gate. The contracts show in
        its breast pocket. Snatching them takes a turn and Dexterity 15+, and a failure starts a fight. There is no roll
        {unguarded}. Tearing them up frees the party, but no clerk.
    lanyards:
      name: The lanyards
      text: >-
        It seizes a wearer without a roll. In one rest, Healing 11+ draws them all; on a failure they come out for
        {hurt.light} each. Cutting or yanking one does {hurt.heavy}. The wearers remain staff.

showdown: {rounds: 2, foes: temp, each: 0.5}

finale:
  - name: A quick word
    text: >-
      When they bring the clerks and the key to the gate in {exit.ref}, the manager comes up through the ground with two
      chairs, and one temp for every two survivors. Any other creatures there flee.
      It lays out the leavers’ forms, which state the price. Nothing attacks
      while they talk. It takes no substitutes, knows every clerk’s start date, and answers all offers with “I hear you.”
  - name: The interviews
    text: >-
      Each clerk asks what to do, and does it. An interview takes a minute: a stalk goes in at the ear, and the sitter talks
      backwards through the years until they are forgotten. The body stays as old as it was. Watching is a fright. Play one
      in full. {caller.first} would lose a daughter; the Pats, each other; Mrs Adeyemi, four grandchildren. It ignores
      leavers for good. Once it has no staff left, the gate can be opened in peace.
  - name: If nobody will choose
    text: >-
      The clerks dither, then decide. {resigners} resign. {caller.first}, the
      Pats and Mrs Adeyemi will run for it.
  - fork: twist
    hired:
      name: And yourselves
      text: >-
        If it still has the contracts, it now pats the chair for each survivor: forget five years, or be hunted like the clerks.
        Ask what those years held before they choose. They can still snatch the contracts, or take them from its corpse.
  - name: Without notice
    text: >-
      If the key is turned while it still has staff, or anyone strikes, it fights. It seizes any clerks who have not
      resigned, and its weakness still works. The temps attack the survivors, and nothing fools them now.
      The gate takes three rounds to rise, and then whoever is not held can
      duck under it without a test. If the manager is killed here there are no more interviews, but it regrows in a day.
  - fork: twist
    hollow:
      name: One more
      text: >-
        The trainee, if still there, is given no form and is never seized. The manager straightens its collar and waves it
        through. Give them one round to wonder why. Outside, it runs:
        they have two rounds to bring down its 16 health.
    lanyards:
      name: The slack
      text: >-
        A lanyard falls off at an interview. Any other wearer is jerked flat just past the gate. Strength 11+ snaps the thread;
        on a failure it snaps anyway, for {hurt.light} to the clerk.
  - name: Headcount
    text: >-
      The gate drops behind the last of them, and the manager will need a day to root under it. Through the bars it tries
      all its phrases in order, ending on the eleventh. If it has no
      staff left, it then begins on them again, more quietly. Read out who is there.

timeline:
  - {name: "{day-19.short}", text: "The rift opens in {origin.ref}. The city leaves. The eighteen people of Claims are left behind, and the weed grows across their door."}
  - {name: "{day-17.short}", text: "It fills the meeting room, eats {head.formal} and puts on his suit. Ten more are “let go” in the next ten days."}
  - {name: "{day-8.short}", text: "{personnel.formal}, who reset the keypad from her desk and found the manager’s weakness, runs for the roof. It follows and kills her."}
  - name: "{day-6.short}"
    text:
      fork: twist
      hollow: The trainee is called in for an appraisal. Something comes out again, and is not counted among the eleven.
      hired: Short of staff, it draws up contracts and reconnects the telephone.
      lanyards: It hands out new lanyards, so that nobody else will run.
  - {name: "{day-3.short}", text: "Sergeant Monnohan landed yesterday, and took the clerks’ call without promising anything. Now he signs on as staff and walks out, to draw it off. No clerk dares to stand up."}
  - {name: "{day-2.short}", text: "He leaves the spare gate key in {vault}, and resigns. It has counted his twenty-two army years as service, and takes them all. He goes out believing that he is eighteen, and sends no help."}
  - {name: "{day-1.short}", text: "Temps strew his discs and the clerks’ papers about the tower, as internal post. Some of the creatures that he met move on."}

cast:
  caller:
    job: Clerk and fire warden
    ages: 29-38
    about: Six years in Claims. Has a daughter of four at the camp, and describes her to anybody.
    fate: Alive in {hideout.ref}, making one photocopying job last.
  senior:
    job: Senior clerk
    ages: 58-64
    about: Thirty-one years in Claims, and widowed in the thirtieth. An interview would take the grief, and the marriage with it.
    fate: Alive in {lair.ref}, keeping the tea fund straight.
  deputy:
    job: Team leader
    ages: 36-48
    about: Twelve years in Claims. Says “going forward” when frightened.
    fate:
      fork: cause
      deputy: At work in {lair.ref}, and would beg for the interview, to forget choosing the eleven. Admits it if accused. The others will not leave {deputy.him} behind.
      else: At work in {lair.ref}, having pleaded for every one of the eleven, with charts.
  junior:
    job: Trainee
    ages: 19-21
    about: Started on the morning of the rift, and has nothing to compare it with.
    fate:
      fork: twist
      hollow: Dead for six days. The skin is in {lair.ref}, being helpful.
      hired: Alive in {lair.ref}, with only nineteen days to lose. Alone of the clerks, knows of the survivors’ contracts, and tells if taken aside.
      else: Alive in {lair.ref}, with only nineteen days to lose.
  head:
    job: Head of Claims
    sex: male
    ages: 46-57
    about: A father of three, who timed lavatory breaks. The eleventh phrase is his.
    fate: Eaten hollow, and the husk filed in {at.chief.ref}. The manager wears his suit.
  personnel:
    job: Personnel officer
    sex: female
    ages: 41-56
    about: Held the building’s codes, and believed that any manager can be managed. Not one of the eighteen in Claims, but on the payroll, and so staff.
    fate: Dead in {at.tool.ref}. Her discovery worked, until she fell asleep.

survivor:
  who: caller
  in: [copy-room]
  see:
    pick:
      - A living **clerk** is photocopying a blank sheet, and then the copy.
      - Someone in a **fire warden’s armband** whispers, “Are you the four o’clock?”
      - A thin **office worker** kneels on the floor, carefully causing a paper jam.
      - A **clerk** with a telephone in both hands has written out your visitors’ badges.
      - A **person in a slept-in cardigan** starts collating the moment that you appear.
  detail:
    pick:
      - "{caller.first} {caller.last} made the call. Staff may leave their desks for copying, and this job has lasted five days. {Caller.he} gives everyone a folder to carry."
      - "This is {caller.first}, from the telephone, who had not thought that you would come. {Caller.he} apologises for the mess, and then cannot speak for a bit."
      - "{caller.first} {caller.last} has lived on sugar sachets and envelope gum. {Caller.he} counts you, counts again, and asks when the rest are arriving."
      - "It is {caller.first}, who rang. {Caller.he} has a child’s photograph in one shoe, since personal items are not allowed, and will not go without the other six."
      - "{caller.first} {caller.last} knows your voices at once. “You promised,” {caller.he} says, in case it has slipped your minds, and offers round half a mint."
  wants: All seven out together, and to be home for bath time.
  voice: A bright telephone manner that will not switch off. “It ate Desmond, I’m afraid. Bear with me.”
  knows: >-
    Temps ignore anyone brisk with paper. The manager follows its staff, but any office excuse buys a start.
    {personnel.formal} took something upstairs that stops it. A sergeant led it off three days ago, and never came back.
    {Caller.he} has heard of exit interviews, but not their price. No clerk knows the code.
  hides:
    fork: cause
    head: When it first asked who could be spared, all seventeen pointed at {head.formal}.
    deputy: "{Caller.he} has seen {deputy.first}’s list, and gave up a week’s biscuits to be moved down it."
    caller: "{Caller.he} signed the roll to catch a bus, went back ashamed, and has let them blame the army."

threat:
  role: boss
  creatures: middle manager
  ignores: [Rooted]
  name: The Manager
  lair: [open-plan]
  see:
    pick:
      - A glass meeting room is packed with grey stalks, and a **suit** hangs among them.
      - Something like a haystack in a **tie** leans over the partitions, as if reading.
      - A **pinstriped jacket** turns towards you, on the front of a thicket twelve feet high.
      - Grey stems fill one corner to the ceiling, holding a **mug** marked BEST BOSS.
      - A pair of **polished shoes** dangles from a rustling mass that blocks the windows.
  detail:
    pick:
      - That is the manager. A cuff slides out round the door, ten feet long, to shake hands. “Take a seat.” It harms no visitor who talks like one.
      - The manager has no eyes, and reads by stroking the ink. It straightens the nearest survivor’s collar. Visitors are safe until they run, strike or mention home.
      - The manager’s collar has a bunch of stalks in it, and a different voice comes from each. It will hear any business proposal peaceably.
      - The manager tips cold coffee into itself, because its predecessor did. “My door is always open.” Anyone who claims an appointment may walk about unharmed.
      - The manager walks the shoes across the carpet to meet you, one at a time. “We’re a family here.” It attacks only if attacked, or if staff leave with no excuse.
  about: >-
    A thicket of grey stalks, twelve feet high, with a suit on the front. Play it for laughs until it takes a clerk. It can
    say one phrase from each clerk eaten: “Have you got a minute?” “Take a seat.” “Is that a personal call?” “We’re a family
    here.” “Leave it with me.” “My door is always open.” “Going somewhere?” “I hear you.” “Just a quick word.” “We’ll have to
    let you go.” Save the eleventh: “Please, I’ve got children.” Anything else, it writes in sap.
  weakness:
    fork: weakness
    pager: >-
      It must answer the pager, from {at.tool.ref}.
      Bleeping and throwing it takes a turn. The manager lets go of everyone, does nothing for two rounds,
      and hands it back. The battery has three bleeps.
    expenses: >-
      It must query an expenses form. Handing one over takes a turn, and the player says what is claimed. It lets go of everyone and
      loses a round, or two if the table laughed. Three forms are in {at.tool.ref}.
    stamp: >-
      The ON LEAVE stamp is in {at.tool.ref}.
      The manager cannot find anyone stamped, and lets go of them. The ink dries in five rounds, and they are still staff. One
      turn stamps up to three people, and there is ink for twelve in all.
  procedure: >-
    It waits in {lair.ref}, polite to visitors. It lets the clerks leave on any office excuse, such as a training course; without
    one, it fights. Once they are gone it follows through the ceilings, anywhere but {safe}. It drops in on round 3 of any
    fight, after a rest or forced lock, and when they take the gate key. Each time it attacks for two rounds, staying longer only
    to eat a clerk whom it holds. After the key, it drops in no more, and goes ahead to the gate. If it is killed its temps stop, but it regrows in
    time for the gate, with 55 health.
  signs:
    - pick:
        - see: A **yellow note** is stuck to the ceiling, well out of reach.
          detail: It says “Popped by, you were out.” The writing is a dead man’s, traced. It was stuck there from above, through a gap no wider than a pencil.
        - see: A grey **shoot** has grown from a socket, and wears a paper clip.
          detail: It is the far tip of the manager, forty floors from the rest. It feels the nearest sleeve, finds no cuff link, and withdraws.
        - see: A **fruit basket** waits with a card saying WELCOME TO THE TEAM.
          detail: The fruit is computer mice, arranged by something that has only had fruit described. Grey fibres tie the bow.
        - see: A **signing-in book** lies open, with today’s date already entered.
          detail: The last visitor was Monnohan, on {day-4.weekday}. His name has been struck out in sap, and the word “Staff” put beside it.
        - see: A **suggestion box** is fixed to the wall, and rustles.
          detail: It is lined with fine grey roots. They have half digested a slip that says “Please could we go home.”
    - pick:
        - see: A row of **ceiling tiles** has been lifted and put back, very neatly.
          detail: The manager came this way after {personnel.formal}. Her fingernails are in the edge of the last tile. It has dusted.
        - see: A **cardboard box** holds a mug, a cactus and a set of fillings.
          detail: The label says “Desmond, with thanks for all his hard work.” It is how the manager returns what it cannot use.
        - see: A **leaving card** stands here, signed eleven times in one handwriting.
          detail: The manager signs for those whom it has eaten. Every message is “Leave it with me.” The space for the leaver’s name is blank.
        - see: A **swivel chair** lies on its side, with grey cords grown through the seat.
          detail: They have kept the shape of a lap. Somebody tried to escape without technically getting up, and came a long way.
        - see: A **chart** on the wall shows one box above eighteen smaller ones.
          detail: Eleven of the small boxes have been moved inside the big one. The lines are living fibres, and flinch.
    - pick:
        - see: A **water cooler** gulps, and its level drops by a hand’s breadth.
          detail: A root as thick as a wrist goes in at the back. The manager takes eighty gallons a day, from all over the tower.
        - see: A **telephone** on the floor rings once, with its cord cut.
          detail: A stalk has been threaded up the cord. “Just a quick word,” it says, in the voice of a woman with a cold.
        - see: A framed **Employee of the Month** hangs here, a little damp.
          detail: It is no photograph. The manager has pressed the face like a flower, and spelt the name correctly.
        - see: A **trail of shoeprints** crosses the floor, each nine feet from the last.
          detail: The manager carries its shoes and puts them down now and then, for the look of the thing. One print is on the wall.
        - see: Dry **applause** comes from overhead, and stops all at once.
          detail: The manager has heard the party coming, and likes initiative. A little chaff sifts down on their shoulders.

revelations:
  price: It follows its staff anywhere. An exit interview frees them, but takes every year since they joined.
  cause:
    fork: cause
    head: "{head.formal} called the evacuation a drill, and locked Claims in."
    deputy: "{deputy.first} grew the manager from a seedling, and chooses whom it eats."
    caller: "{caller.first} signed Claims out without checking, so nobody came for them."
  weakness:
    fork: weakness
    pager: The manager drops everything to answer the pager.
    expenses: The manager drops everything to query an expenses form.
    stamp: The manager cannot find anyone freshly stamped ON LEAVE.
  twist:
    fork: twist
    hollow: The trainee is a cutting of the manager, and must not get out.
    hired: The survivors are staff, until they destroy the contracts in its pocket.
    lanyards: The lanyards are rooted leashes, and must be drawn out gently.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, rota: rota, birthday: birthday, motto: motto, ledger: ledger}
  source:
    fork: puzzle
    rota: the staying-awake rota
    birthday: the cake list
    motto: the thought for the week
    ledger: the tea fund account
  who: [caller, senior, deputy, junior]
  things: [tea bags, custard creams, sugar lumps, soup sachets, cough sweets, crackers, stock cubes, toffees]
  sayings:
    - Nobody ever drowned in honest paperwork
    - A tidy desk is a happy home
    - Together we grow a little every day
    - Good people never watch the clock
    - Put down roots and reach for results
    - Leaving early lets the whole family down
