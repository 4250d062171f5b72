# The timeline, which holds in every fork:
#   day-14  The army closes the road and turns forty travellers into the motel. One is hiding a bite.
#   day-11  That guest dies. The salesman starts the injections, and tells nobody who. Between doses, it bites others.
#   day-5   Three guests are still talking. Soldiers seal them into Units 2, 4 and 6, which are on no plan.
#   day-4   The dead one is a ghoul, and finds the roof space. The salesman leaves the gold ampoule with the owner.
#   day-3   It kills the salesman and takes his case.
#   day-2   The army takes three tubes of blood, and loses the labels. The ghoul attacks the owner, who drives it off.
#   day-1   The offer of one vehicle is made. The owner locks up, and that night it kills him. No handout is later than this.
#   day     The survivors are turned in at eleven at night. The barrier opens at dawn on day+1.
summary: Three guests talk through their motel doors, one is dead, and only the living may pass the roadblock
years: 1984-1999
sites: [motel]
needs: [walkway]
months: [3, 4, 9, 10]
notes: [corpses, needles, drugs, confinement, body horror, fire, animals]

forks:
  impostor: [widow, driver, bride]
  weakness: [chlorine, mirror, nightcap]
  twist: [scent, stowaway, buyers]
  puzzle: [ledger, clock, motto, guesses]

facts:
  dead:
    fork: impostor
    widow: "Mrs {widow.last}, the widow in Unit 2"
    driver: "{driver.first}, the lorry driver in Unit 4"
    bride: "{bride.first}, the bride in Unit 6"
  errand:
    fork: impostor
    widow: to put her husband’s ashes in the sea
    driver: to see his daughter turn eight
    bride: to tell her fiancé not to wait
  catch:
    fork: twist
    scent: That dog also barks at living people who smell of the ghoul’s face cream.
    stowaway: Before he died, the owner hid his undead wife in the minibus.
    buyers: Benway wants its ghoul, and has put a false checkpoint on the way.
  locks:
    fork: length
    long: the second and fourth locks
    else: the first two locks
  cleared:
    fork: impostor
    widow: the driver
    driver: the bride
    bride: the widow

title:
  pick:
    - A Clean Bill
    - The Late Guest
    - Two Out of Three
    - Do Not Disturb
    - All Present and Alive
    - Free Samples
    - Late Check-Out
    - Never Better, Thank You
    - "Three Doors at the {place}"
    - Who Shall I Say Is Calling?

blurb:
  pick:
    - >-
      Three guests are left at the {site}, and all three will chat to you through the door. They are frightened, tired
      and very glad that you came. One of them died eleven days ago. The bus leaves at dawn.
    - >-
      The soldiers will let one vehicle through, provided that everybody in it is alive. It sounds an easy condition.
      But a salesman has been staying at the {site}, and his samples are awfully good.
    - >-
      A widow, a lorry driver and a bride. Three tubes of blood, and no labels. You have until sunrise to decide which
      two are coming with you, and which has been crawling about over the ceilings.

truth: >-
  A plague called Somnus raises the dead. A fortnight ago the army closed the road and shut forty travellers in the
  motel. One was hiding a bite, and died: {dead}. A salesman for Benway, a drug firm, secretly injected the body with
  Composure, which lets the dead pass for living. Whenever a dose wore off it bit other guests, who are now zombies.
  When only three guests still seemed alive, the army sealed them in their rooms. The drug has since made the dead one a
  ghoul, thin and quick enough to get out through the ceiling. It has killed the salesman and the owner. At dawn the
  army will pass one bus, if its sniffer dog finds nobody dead aboard. The ghoul means to be on it, and one gold ampoule
  of the drug would fool the dog. {catch}

goal:
  text: >-
    Fetch the keys from {vault.ref}. Work out which guest on {room.walkway.ref} is dead, and drive the other two
    away from {exit.ref} at dawn.
  needs: [keys]

opening:
  pick:
    - >-
      You were driving out together, armed with what you could find, when soldiers took the car and marched you here.
      It is eleven on {day}. A loudhailer speaks. “Three guests are sealed in along the walkway. We tested their blood.
      One is dead, and the labels came off. Bring us the other two in the motel’s minibus. Keys are in {vault}. One
      vehicle passes at dawn, if our dog finds everyone in it alive. Then we burn the place.”
    - >-
      It is late on {day}. Your shared car is burning at the roadblock, though they let you keep your weapons. A
      sergeant talks through the wire. “One vehicle at dawn, everyone in it alive, or the dog will know. Then we shell
      the motel. Take its minibus: keys in {vault}. And bring my two live guests off the walkway. There are three
      doors. We took three bloods and mixed them up, and one was a corpse’s. They’ll all say good evening.”

clock:
  advances: >-
    Add one on arrival, one after the first talk at the doors, one each for {locks}, and one for every third loud or
    slow action. Taking the keys moves it to 5 at least. After that, go to step 6 when they are ready or unlock a
    guest’s door.
  steps:
    - Something crosses a roof on all fours. A small glass neck snaps, and somebody sighs.
    - The Late Guest begins to hunt. Each of the three quietly accuses another.
    - From overhead, a survivor’s own voice practises “I’m alive, I’m with them.”
    - The army cuts the power. Every room but {safe} is dark.
    - Ranging shots fall in the fields. All three guests are crying, and it sounds the same.
    - Dawn. The last act begins once they have the keys. Now every slow action or long argument brings a shell (1 damage to all, ignoring defence), and the third sets the motel alight.

endings:
  - name: A clean bill
    text: >-
      If only the living cross, they are hosed down and given tea. The two guests’ blood yields a vaccine, in time for
      anyone bitten. Weeks later the dead one’s family writes, asking if there was any message.
  - name: One more day
    text:
      fork: impostor
      widow: >-
        If they give the ghoul the gold ampoule, she reaches the sea. Either a survivor kills her at dusk, in the middle
        of thanking them, or the resort is fenced off within a month.
      driver: >-
        If they give the ghoul the gold ampoule, he is at his daughter’s party. Either a survivor kills him at dusk,
        with the girl at the window, or he turns while tucking her in.
      bride: >-
        If they give the ghoul the gold ampoule, she finds her fiancé and cannot tell him. Either a survivor kills her
        at dusk, and is tried for murder, or she turns in his arms.
  - name: No vacancies
    text: >-
      If they are still inside the wire at the third shell, they burn with the motel. A week later a polite voice asks a
      sentry for a lift. It is one of theirs.

advice:
  - name: No way out
    text: >-
      Wire and machine guns ring the motel, and the telephones are cut. Other cars are disabled, and the minibus cannot
      be hot-wired. The army wants the blood of the two guests who have lasted a fortnight, and lets nobody leave them
      behind. It will not test them again, or send in its last dog. The hounds are the ones that it did send.
  - name: Playing the three
    text: >-
      Units 2, 4 and 6 are not marked on the map. Their steel doors cannot be forced or picked, and the tray flaps show
      only a face or a hand. Play all three as equally sincere, and use their pet phrases (see the cast) at once. Pulse,
      warmth, cuts and tests of {skill.medic} or {skill.psychology} show nothing. Three things do. The dead one calls
      any food “very nice”, even motel soap. It has no dream to tell. And at each clock step it forgets what the party
      has told it, and bluffs.
  - name: The hard choice
    text: >-
      The gold ampoule is with the keys. Only it will get the ghoul past the dog, and keep it gentle until dusk. It
      kills the living. Named at dawn, the guest begs for it, {errand}. That is sincere. Refuse, and a person who never
      chose this dies terrified. Agree, and Somnus crosses the cordon.
  - fork: twist
    scent:
      name: The smell
      text: >-
        The dog has learned that Bloom cream means a corpse. The smell clings to whoever has fought the ghoul, entered
        {lair.ref} or handled the keys. Ten minutes with any motel soap removes it, and soap is everywhere.
    stowaway:
      name: The extra passenger
      text: >-
        The owner’s wife is a zombie, sewn into a quilt under the minibus’s back seat. Anyone who says that they are
        looking finds her. She can be lifted out safely, and pats whoever does it through the quilt.
    buyers:
      name: The first barrier
      text: >-
        Four Benway men in army capes have crept inside the cordon. At dawn they put a pole across the road, short of
        the real barrier. They have no dog. They want the ghoul, dare not fire so near the army, and can simply be
        driven through.

finale:
  - name: Three doors
    text: >-
      At dawn, on {room.walkway.ref}, each guest pleads. The widow: “If it’s to be me, take Arthur.” The driver: “I’d
      know, wouldn’t I? A man would know.” The bride: “Ask me anything. Please, ask me something else.” Allow one
      question each, then ask which doors they unlock. The ghoul comes out pink and blinking, like the others.
      If they worked it out early, let them be right: a guest accused before dawn only denied it and kept back from
      the flap, and the ghoul has forgotten the charge.
  - name: The accusation
    text: >-
      A living guest who is accused can only deny it, and dies if given the gold ampoule. If the ghoul is accused, or
      left locked in, it owns up and asks for that ampoule. Its own are all used up. Given the gold one, it rides quietly and
      passes the dog. Refused, it
      says “No, quite right,” and bolts for the roof. Attacked or seized, it sheds its paint, so that its weakness
      works, and fights.
  - name: The minibus
    text: >-
      It stands at the way out from {exit.ref}. The engine starts on a test of {skill.mechanic} or {skill.driving}, one
      try a turn, or by itself in turn 4. In turn 2, one zombie arrives for every two survivors. In turn 3 a refused
      ghoul drops on the roof, unpainted, even if they are moving. It tears in and fights until destroyed, or stunned
      and rolled out. The army’s barrier is 300 m down a fenced road, round a bend. If they arrive still fighting, a
      volley destroys the ghoul, and does 1d6 damage to all, ignoring defence.
  - name: The wrong passenger
    text: >-
      If the ghoul boards unsuspected, as when they take all three, its last dose fails short of the barrier. It
      apologises, its paint cracks off, and it attacks with surprise. Afterwards, fetching any living guest left behind
      means running through the first shells: each rescuer tests {skill.athletics} or takes {hurt.heavy}, ignoring
      defence. That guest never speaks to them again.
  - fork: twist
    scent:
      name: The dog
      text: >-
        It goes from seat to seat, and barks at anyone who still smells of Bloom. A sentry fires at each, for 1d6
        damage, ignoring defence, unless they pass a test of {skill.persuade}. Seeing how they bleed, the sergeant
        sends for soap and tries again.
    stowaway:
      name: The dog
      text: >-
        If the owner’s wife is aboard, it howls at the back seat, and she bursts her stitches. They have two turns to
        throw the zombie out ({skill.labouring}) or stun her. Otherwise a volley does 1d6 damage to all, ignoring
        defence, and finishes her. Then the dog tries again.
    buyers:
      name: Two barriers
      text: >-
        Men in capes, with no dog, wave the minibus down. Driving on needs no test. If it stops, they gas it: each must
        pass a test or take {hurt.heavy}, ignoring defence. They take any ghoul, and the gold ampoule, and leave. Round
        the bend, the real dog goes from seat to seat.
  - name: The sergeant
    text: >-
      He sends them back for any living guest left behind. If one has been killed, he passes the rest under arrest. If
      all three guests satisfy the dog, he blames the laboratory. The bitten are still alive, so they pass, and get the
      vaccine. Once the dog is quiet, he stamps a form and lifts the pole. Ask each player whether they look back.

showdown: {rounds: 2, foes: zombie, each: 0.5, cures: true}

creatures:
  zombie: One of the forty travellers, a few days dead and still waiting to be let through.
  hound: An army sniffer dog, sent in to find the dead. It found them, and is now raw in patches and wet all over.

timeline:
  - {name: "{day-14.short}", text: The road is closed. Forty travellers are turned into the motel.}
  - {name: "{day-11.short}", text: "One guest dies, and the salesman opens his case. He never says who."}
  - {name: "{day-5.short}", text: "Soldiers seal in the last three guests, and leave the key with the owner. Next day one is a ghoul."}
  - {name: "{day-3.short}", text: It kills the salesman and takes his samples.}
  - {name: "{day-1.short}", text: "The army offers to pass one vehicle. The owner locks up, and that night the ghoul kills him."}

cast:
  widow:
    job: Widow, in Unit 2
    title: Mrs
    sex: female
    ages: 66-76
    about: >-
      Brisk, and calls everyone “my lamb”. Knits in green wool. Is taking Arthur’s ashes to the sea. Accuses Unit 4 of
      scratching. The man’s voice in her room is her own, doing his answers.
    fate:
      fork: impostor
      widow: The ghoul. She was bitten while helping a neighbour up.
      else: Alive. She dreams of Arthur, and finds the food a disgrace.
  driver:
    job: Lorry driver, in Unit 4
    sex: male
    ages: 34-48
    about: >-
      Slow, and says “fair dos”. Chews liquorice root. His daughter Josie is eight tomorrow. Accuses Unit 6 of
      stinking. The scratching in his room is a tunnel, now four inches deep.
    fate:
      fork: impostor
      driver: The ghoul. He was bitten by a hitch-hiker.
      else: Alive. He dreams of reversing, and can name any flavour.
  bride:
    job: Bride, in Unit 6
    sex: female
    ages: 24-33
    about: >-
      Gabbles, and says “cross my heart”. Keeps altering her dress, with pearl-headed pins. Was to marry Colm last week.
      Accuses Unit 2 of hiding a man. The stink in her room is the wedding flowers.
    fate:
      fork: impostor
      bride: The ghoul. She was bitten at her last fitting.
      else: Alive. She dreams of being late, and is a fussy eater.
  rep:
    job: Benway salesman
    sex: male
    ages: 38-55
    about: Had not made his quota in two years. Was proud of his patient, and grew fond.
    fate: Dead in {at.rep.ref} since {day-3.weekday}. He had begun to ration the ampoules.
  owner:
    job: Owner of the motel
    sex: male
    ages: 57-68
    about: Locked up everything, and went on making out the bills. His wife Nora was among the first bitten.
    fate: Dead in {at.owner.ref} since last night. He had hurt it once, and thought it had learned.
  maid:
    job: Chambermaid
    sex: female
    ages: 19-26
    about: Could have run on the first day, but there were forty breakfasts to do.
    fate: Alive in {hideout.ref}. She still takes round three trays. The army counts only guests and has forgotten her, but she may ride.

survivor:
  who: maid
  in: [hide]
  see:
    pick:
      - A **chambermaid** is buttering crackers, with her eyes fixed on the ceiling.
      - A **young woman** in an overall lies under a heap of towels, holding a skewer.
      - Three trays are laid on the floor, and a **maid** kneels over them, shaking.
  detail:
    pick:
      - "{maid.first} {maid.last} has not slept for more than ten minutes together since {day-3.weekday}. She has Chance 3, and fights only if cornered. She offers each survivor a cracker, and watches them chew."
      - "This is {maid.first}, the last of the staff (Chance 3, skewer 1d3). Before she will come out, everyone must tell her something that they have dreamed. She cries at the dullest one."
      - "{maid.first} {maid.last} (Chance 3, no weapon) has given the last biscuits to the guests and gone without. Each tray has a flower folded from a napkin. She cannot bear to make one of them worse."
  wants: A seat on the minibus, and not to be the one who says which.
  voice: Low and flat, in the phrases of the job. “Will that be all? Only it comes about now.”
  knows: Each guest’s story and habits, and that something uses the roof. The salesman told her that the dead cannot taste or dream. She went everywhere until the owner locked up, and was not told the code.
  hides: The trays have told her which guest is dead, and she is too fond to say. Pressed, she admits only that it is not {cleared}. Shown her own chart ({handout.trays}), she nods.

threat:
  role: boss
  creatures: ghoul
  name: The Late Guest
  lair: origin
  see:
    # By a fork, so that the two halves agree.
    fork: weakness
    chlorine: A **sample case** stands open under a hole in the ceiling, ringed with pink fingerprints.
    mirror: Somebody has made a **dressing table** out of suitcases, below a gap in the ceiling.
    nightcap: Broken **ampoules** crunch underfoot. Overhead, the hem of a bathrobe slides out of sight.
  detail:
    fork: weakness
    chlorine: The ampoules are gone, and the jars of Bloom scraped nearly clean. The Late Guest is watching from the hole, upside down. It attacks whoever touches the case, once, and withdraws.
    mirror: Here the ghoul paints on its face, by touch, and files its teeth level. Tooth dust lies in a saucer. The Late Guest reaches down for one attack on the last person to leave.
    nightcap: There are over a hundred, laid out by days, and each day’s heap is bigger. The Late Guest waits for somebody to look up. It drops, makes one attack, and goes back up the wall.
  about: >-
    It is {dead}. Dosed, and painted with Benway’s pink Bloom cream, it looks and feels like its old self. Each dose
    wipes the last few hours, but not its old life. It leaves itself notes, learns afresh from them that it is dead, and
    lies out of fright. Between doses it hunts unpainted, a leathery stick in a bathrobe that nobody could recognise. It
    spares the other two guests, to hide among them.
  weakness:
    fork: weakness
    chlorine: >-
      Pool chlorine boils on its hide. A thrown scoop hits on a test at +1, within {reach.near}, for 1d6+3 damage,
      ignoring defence. It loses its next turn. There are four scoops, in {at.tool.ref}. Fresh paint protects it, so
      this is no test of a guest.
    mirror: >-
      It cannot bear its unpainted face. Holding up a mirror within {reach.near} takes a turn and no test. For two turns
      it only paws at itself, and has no defence. Any mirror works, three times in all. There is one in {at.tool.ref}.
      Freshly painted, it just tidies its hair, so this is no test of a guest.
    nightcap: >-
      Nightcap, another Benway drug, locks its joints. A jab needs a hit, hand to hand, at +1. For three turns it cannot
      act, and attacks on it hit and ignore defence. There are three, in {at.tool.ref}. It stiffens the living too, so
      it is no test of a guest.
  procedure: >-
    It travels by the roofs and by ceiling spaces too tight for the living, past any lock, but never into {safe}. It is
    in {lair.ref} on their first visit. At each clock step from 2 to 5 it calls from nearby in the maid’s or a
    survivor’s voice, makes one attack on whoever comes or lags (a test of {skill.eavesdrop} avoids it), and leaves next
    turn. Then it takes one of its ampoules, which heals it fully, repaints, and is home in a minute. Watching the doors
    shows nothing: while it is out, all three flaps stay shut, for the living guests hide in silence. If it is destroyed
    early, one door stops answering, and the last act has only its zombies and the barrier.
  signs:
    - pick:
        - see: A **handprint** in pink face cream shows on top of a lamp post.
          detail: It is five metres up, and points downwards. The fingers are as thin as pencils. Whoever left it had a good view of the survivors’ arrival.
        - see: A motel **slipper** drops from somewhere above, and lands sole up.
          detail: The sole is perfectly clean. Five toenails have come through the front of it, and somebody has tried to darn the holes.
        - see: A **sentry’s helmet** sits on the ground, with a mint placed on top.
          detail: The chin strap has been bitten through. Tucked in the band is a slip of motel paper, printed in capitals, saying “I AM SO SORRY, I AM TOLD THIS WAS ME.”
        - see: Tiny glass **ampoule tips** lie in a line, as if dropped from the gutter.
          detail: Each is printed BENWAY. The nearest is still wet, and was bitten off. Above, something shifts its weight to keep out of the light.
    - pick:
        - see: A pink **eyelid**, complete with lashes, is stuck to the ground.
          detail: It is a skin of dried cream, cast from something ridged like a walnut. The lashes are cut from a shaving brush, and were put in one at a time.
        - see: A **dictating machine** dangles by its strap, saying “Good morning, Sergeant,” over and over.
          detail: The ghoul has been rehearsing. One throat tries it old, then young, then as a man. It adds a small cough, and likes that better.
        - see: A **nail file** lies worn to a sliver, among curved brown clippings.
          detail: Each clipping is as long as a finger. There are dozens, because they grow back within the hour. Some have been bitten off in a hurry.
        - see: A **hot-water bottle** lies here, still warm, with two sleeves of tape.
          detail: It was worn against a chest, to help the drug along. The skin that came away on the tape is like the rind of a ham.
    - pick:
        - see: A dead **traveller** has been eaten from the feet up, and then covered with a coat.
          detail: The coat is buttoned and the collar turned down. Something fed here, and a little later somebody came to their senses here, and was sick.
          mark: body
          tags: [corpses, gore]
        - see: A dressing-gown **cord** is knotted to a pipe, ending in a chewed loop.
          detail: The ghoul tied its own ankle, to see out the time between doses. Beside the knot are the stumps of six earlier attempts.
        - see: A paper **cup** stands by itself, with teeth in it.
          detail: They are long and yellow, and were drawn with pliers because they showed. There are nine, and all are the same tooth.
          tags: [teeth]
        - see: The survivors’ **names** are scratched low down on a post, in a column.
          detail: The ghoul has listed those that it has overheard. Beside each is something that person said tonight, and the words “BE NICE TO THIS ONE.”

revelations:
  impostor:
    fork: impostor
    widow: "The ghoul is Mrs {widow.last} in Unit 2, who knits in green wool and says “my lamb”."
    driver: "The ghoul is {driver.first} in Unit 4, who chews liquorice root and says “fair dos”."
    bride: "The ghoul is {bride.first} in Unit 6, who has pearl-headed pins and says “cross my heart”."
  samples: Composure lets the dead pass for living, but they cannot taste, dream or hold on to anything new.
  weakness:
    fork: weakness
    chlorine: Pool chlorine burns the ghoul badly, when its paint is off.
    mirror: A mirror leaves the ghoul helpless, when its paint is off.
    nightcap: A jab of Benway’s Nightcap locks the ghoul rigid.
  twist:
    fork: twist
    scent: The army’s dog barks at the smell of Bloom, even on the living. Soap removes it.
    stowaway: The owner’s undead wife is hidden under the back seat of the minibus.
    buyers: The first checkpoint, which has no dog, is Benway’s. They must not stop there.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, ledger: ledger, clock: clock, motto: motto, guesses: guesses}
  source:
    fork: puzzle
    ledger: the housekeeping sheet
    clock: the night book
    motto: the sales card
    guesses: the list of tries
  things: [towels, soaps, blankets, ashtrays, pillows, tumblers, candles, coat hangers]
  events: [the trays went round, the searchlight came on, the roof creaked, the dogs began, the sentry changed, the ice machine stopped]
  sayings:
    - NOBODY NEED EVER KNOW YOU HAVE GONE
    - LOOK LIKE YOUR OLD SELF AGAIN
    - WHY LET IT SPOIL YOUR PLANS
    - KEEP YOUR PLACE AT THE FAMILY TABLE
    - THEY WILL SAY HOW WELL YOU LOOK
    - BENWAY GIVES YOU A LITTLE LONGER
