# The timeline, which holds in every fork:
#   day-52  The demonstrator starts on Benway’s stand, and uses weak Perennial on herself forty times a day.
#   day-38  She sees what is coming, posts her husband a lie, and gives herself up to the researcher.
#   day-37  She is a zombie, crated behind the stand. By day-30 she is a ghoul.
#   day-14  A consumer panel tries a stronger batch, and is shut in the roof. They become criers and seedbeds.
#   day-3   She has hardened into a rind. The plaster Ladies, copied from her, are delivered. The cleaner finds out about water.
#   day     Full-strength samples from six. The survivors come just before nine, when the shutters drop.
#           She kills the manager, the cleaner and the researcher by half past ten, and the guard at eleven, as play begins.
summary: The shutters are down on a late shopping night, and one display figure is not plaster
years: 1985-1997
sites: [mall]
needs: [origin, office, store]
months: [10, 11]
notes: [corpses, body horror, confinement, drugs]

forks:
  product: [cream, tonic, scent]
  weakness: [tester, sprinkler, extinguisher]
  twist: [voucher, survey, front]
  puzzle: [ledger, order, sequence, path]

facts:
  goods: {fork: product, cream: hand cream, tonic: herbal tonic, scent: perfume}
  motive:
    fork: product
    cream: to learn whether it works through the skin
    tonic: to learn whether people would ask for more
    scent: to learn how far it carries in a crowd
  catch:
    fork: twist
    voucher: The party was spared to be hunted, and she can hear the tags in their vouchers.
    survey: Benway’s interviewers wait outside, to remove anyone who complains.
    front: The key to the way out also opens the front, where the customers’ families wait.
  locks: {fork: length, long: every second lock, else: each lock}
  lover: {pick: [Dennis, Clive, Maurice, Lionel]}

title:
  pick:
    - Free Sample
    - Late Night Shopping
    - While Stocks Last
    - One Per Customer
    - Not a Day Older
    - Just Looking
    - No Obligation
    - For Display Only
    - Are You Being Looked After?
    - "Closing Time at {place}"

blurb:
  pick:
    - >-
      Three hundred people came to {site} tonight for something free. You were too late to get any. Now the shutters
      are down, the music is still playing, and the display figure by the door has turned its tray towards you.
    - >-
      Benway ordered twelve plaster ladies to advertise Perennial, the {goods} that stops the years. They are life size,
      and finished to look like bark. The night guard has been round twice, and makes it thirteen.
    - >-
      It is late opening at {site}, with music, prizes and a gift for every customer. Nobody has gone home. One man
      came only to look for his wife, and he would be grateful if you could keep an eye out.

truth: >-
  A firm called Benway put Somnus, a drug that makes zombies, in a {goods} called Perennial, {motive}. Its demonstrator,
  {demo.first} {demo.last}, used a weak batch on herself all day. Five weeks ago she felt herself turning, and wrote to
  her husband {husband.first} that she had run off with another man, so that he would not look for her. Benway’s
  researcher, {researcher.formal}, kept her in a crate until she was a rind, a zombie with bark for skin. She now hides
  among twelve plaster copies of herself, the Perennial Ladies, and kills whoever refuses her tray of samples. Tonight
  three hundred shoppers were given the full strength. At nine the researcher dropped the shutters, and by ten they were
  zombies. The party came too late for a sample. {husband.first} is shut in too, and does not know what his wife has
  become. {catch}

goal:
  text: >-
    Take the override key from {vault.ref} and the shutter’s handset from the dead guard in {at.guard.ref}. Use both to
    leave through {exit.ref}.
  needs: [override_key, handset]

opening:
  pick:
    - >-
      You came shopping together on {day}, too late for the free {goods}, and got a voucher each instead. At nine the
      shutters fell. Then everyone who had tried it lay down, and got up hungry. You hid in a hardware stall, and armed
      yourselves. Now, at eleven, the loudspeakers click. “Security here. The shutter in {exit} will still lift. Its key
      is in {vault}, and I’ve got the handset. Come and find me. Hang on. That dummy wasn’t there bef…”
    - >-
      It is {day}, and you all came into the mall together, late and wet. “No {goods} left,” said someone, “have a
      voucher.” At nine the shutters dropped. The shoppers fainted, and woke up biting. You hid behind a tool stall
      until they wandered off, and took what you could swing. At eleven a guard whispers over the music. “Way out’s
      {exit}. You need the key from {vault}, and my handset.” Something creaks, close to the microphone.

clock:
  advances: >-
    One step for {locks} that they open, not counting ways back.
    One each for taking the key and the handset, and one for every third loud or slow action.
  steps:
    - A tape says, “Have you been looked after? One of our Ladies is on her way.”
    - The music stops. In the quiet, a long way off, wood takes somebody’s weight.
    - The dead guard’s channel clicks on. Something listens to the building through it.
    - The lights drop to their night setting. Every room but {safe} is now dark.
    - All the customers say “Thank you” together. 1d3 zombies come looking for the party.
    - The vents breathe Perennial. From now on, whenever the clock would move, each survivor must pass a test or be infected.

endings:
  - name: Till death
    text: >-
      If {husband.first} is told, he stays with her. Benway’s cleaners find them in the morning. If she was holding him,
      they need a saw.
  - name: The landing light
    text: >-
      If he is not told, he lives nineteen more years, wondering what he did wrong. He sends the survivors a card each
      Christmas, asking if they have remembered anything.
  - name: Withdrawn from sale
    text:
      fork: product
      cream: If anyone brings out a sample or Benway’s papers, the cream is stopped at the depot. It was going to every care home in the county.
      tonic: If anyone brings out a sample or Benway’s papers, the tonic is seized. Even so, people ring for months to ask where they can get it.
      scent: If anyone brings out a sample or Benway’s papers, a million magazines are pulped, each with a scented strip inside.
  - name: Now in all branches
    text: >-
      If nobody gets out, a gas leak is blamed. In spring the display tours the country, with a few more figures.

advice:
  - name: Meeting her
    text: >-
      If struck, she attacks at once. Otherwise she picks somebody who is alone, busy or last to leave, and holds out
      her tray for a turn. She spares anyone who uses a sample, or pretends to with a test of {skill.acting}. Anyone
      else she attacks. After two attacks she walks off, keeping her wounds, and is not met again until the clock moves.
      One blow can kill, so let the players see what it does to the furniture. Anyone who runs gets away. She is too
      green to burn, and her name only turns her head.
  - name: No way out
    text: >-
      Riot shutters cover every way outside, and cannot be forced or rewired. The telephones are cut, and the police
      have been told that it is a quarantine.
  - name: Samples and bites
    text: >-
      Every Lady’s tray has samples. Using one infects, but carrying one does not, and nor does a zombie’s bite. Two
      doses of vaccine lie with the override key. Those whom she kills do not rise. Most of the three hundred zombies
      are shuttered in empty shops. Other creatures are test subjects, whom Benway hid in the roof.
  - name: The hard choice
    text: >-
      {demo.first}’s last wish was that {husband.first} should never know. He keeps asking the party what they have
      found. If told, he learns that he was loved, and in the last act he goes to her and dies, which lets the others
      escape. Until then she hides her ring from him, and leaves if he comes near. If lied to, he lives, believing that
      she left him.
  - fork: twist
    voucher:
      name: The vouchers
      text: >-
        Each holds a tag, whining too high for the living to hear. Assume that everyone has kept theirs. Once all are
        dropped, only every third Lady is the real one. Planted on a zombie, one draws her off for a clock step.
    survey:
      name: The exit survey
      text: >-
        Benway wants happy witnesses or none. Its interviewers outside have eight armed men behind them. They pass
        anyone who says “Very satisfied” or hands in a card from {at.twist.ref}.
    front:
      name: All doors
      text: >-
        The override lifts every shutter in the mall, freeing all the zombies, unless the selector in {at.twist.ref} is
        first turned to DOCK ONLY. That needs no test. Some sixty relatives are standing at the main doors.

finale:
  - name: One more Lady
    text:
      fork: twist
      voucher: >-
        Three Ladies stand by the shutter in {exit.ref}. If anyone still has a voucher, the middle one is real, and she
        attacks its holder as the key turns. If nobody has, all are plaster, and she walks in on the third turn.
      else: >-
        Three Ladies stand by the shutter in {exit.ref}, and she is the one on the left. A test of {skill.eavesdrop}
        finds her, as does a splash of water. She lets them plug in the handset and turn the key before she moves.
  - name: Five turns
    text: >-
      The shutter needs five turns of somebody’s thumb on the handset, with no test. It stays where it is if they let
      go. She goes for whoever holds it, and its lead is long enough to pass or throw it. She no longer spares anyone or
      walks off, but water works as before. On the third turn the noise brings one zombie for every two survivors. If
      she has been destroyed, the Ladies are all plaster and only the zombies come.
  - name: Her husband
    text: >-
      {husband.first} comes at the sound, if he is not with them. If he has not been told, he sees her ring and asks,
      “Where did it get that?” Any lie will do, because he wants one, and he then leaves with the party. Told now or
      earlier, he watches her for one turn, then walks up, takes the tray and says, “You’ve been on your feet all day.”
      She closes her arms round him, and attacks nobody again, though the zombies still come. She does not mean to crush
      him, and he does not call out. If he is told and she is already destroyed, he goes to sit by her, and the
      customers find him there. Dragged out by force, he rolls back under.
  - name: Under
    text: >-
      After the fifth turn all can roll out, dragging the fallen. Unless she is destroyed or holding {husband.first},
      she snatches at them, and each tests {skill.athletics}. Failure costs {hurt.heavy}, ignoring defence, but gets
      them through. It is pouring, and she dares not get wet. She stops at the edge of the rain, holding out the tray. A
      button outside drops the shutter again, before any zombie can follow.
  - name: Outside
    text:
      fork: twist
      voucher: >-
        The yard is empty. Ask who still has a voucher. Whoever takes one home
        will hear the stairs creak on the first dry night, unless she was destroyed or has {husband.first}.
      survey: >-
        A woman under an umbrella asks each survivor, “How was your evening?” A card or “Very satisfied” passes, with no
        search. Anyone else is offered a lift, and must test {skill.acting} or {skill.athletics}. Failure means a year in
        a Benway ward, where infection is cured and any evidence is taken away.
      front: >-
        If the selector was turned, the families are still waiting, and ask who is left. If not, they cheer as the main
        doors open for good, and hold out their arms. One test of {skill.persuade} or {skill.driving}, for the whole
        party, gets most of them clear. Otherwise hardly any run.
  - name: The infected
    text: >-
      Anyone still infected has some days left. Benway will trade vaccine for the party’s evidence, if they have any, but
      Perennial then stays on sale.

showdown: {rounds: 3, foes: zombie, each: 0.5, cures: true}

timeline:
  - {name: "{day-52.short}", text: "{demo.first} {demo.last} starts demonstrating Perennial, forty times a day."}
  - {name: "{day-38.short}", text: "She posts her husband the lie. Next day she is a zombie, in a crate in {lair}."}
  - {name: "{day-14.short}", text: "A consumer panel tries a stronger batch, and is shut in the roof."}
  - {name: "{day-3.short}", text: "She is a rind, and goes on show with the plaster Ladies. She walks at night, but her tray is empty and she harms nobody. The cleaner finds out about water."}
  - {name: "{day.short}", text: "Samples from six, and her tray is filled. Shutters at nine. Most who faint are laid in the empty shops, and shut in. She kills the manager, the cleaner, the researcher and, at eleven, the guard."}

cast:
  demo:
    job: Demonstrator
    title: Mrs
    sex: female
    ages: 49-56
    about: Has sold mops, graters and steam irons from a folding table for twenty years, and never anything that she had not tried.
    fate: The thirteenth Lady. After killing the guard she walks back to her stand in {lair.ref}.
  husband:
    job: Her husband
    sex: male
    kin: demo
    ages: 54-61
    about: Repairs washing machines. Has come every evening for five weeks, at the time when he used to collect her.
    fate: Alive and unbitten in {hideout.ref}. He kept away from the samples, because it was not her offering them.
  researcher:
    job: Benway’s market researcher
    title: Dr
    ages: 34-46
    about: Carries a tally counter in each pocket. Promised {demo.first} a doctor, and ordered a crate.
    fate: Dead in {vault.ref}. Meant to take notes there until morning, and thought it safe.
  manager:
    job: Mall manager
    ages: 44-58
    about: Had eleven empty units and a loan. Took Benway’s money, and a warning not to touch the stock.
    fate: Dead in {at.manager.ref}, the first whom the Lady killed.
  guard:
    job: Night guard
    ages: 23-35
    about: Counts things to stay awake, and is studying for the fire brigade. Looks after the door codes.
    fate: Dead in {at.guard.ref}, since eleven. Spoke to the party by radio, through the loudspeakers, and the Lady heard.
  cleaner:
    job: Cleaner
    title: Mrs
    sex: female
    ages: 57-65
    about: Shared her breaks with {demo.first}, and swore to keep the secret. Talked to the crate every night.
    fate: Dead in {at.water.ref}, where she had the means to stop her friend, and hesitated.

survivor:
  who: husband
  in: [hide, store]
  see:
    pick:
      - A living **man** in an anorak sits very upright, with a woman’s coat over his arm.
      - A grey-haired **man** holds out a photograph before he has even said hello.
      - A **man** with a flask and two cups has dozed off against the wall.
  detail:
    pick:
      - "{husband.first} {husband.last} is looking for his wife, who left without her coat. He has Chance 3, Repair and a spanner (1d3). He will follow the party, or wait in {safe}."
      - "Has anyone seen {demo.first}, who used to work here? He is her husband, {husband.first} {husband.last}: Chance 3, Repair, fists only. He asks to come along, in case she is somewhere ahead."
      - "{husband.first} {husband.last} says his wife’s name, “{demo.first}?” and then begs your pardon. He is unhurt, with Chance 3 and Repair. He goes where he is put, and looks into every dead face on the way."
  wants: To know why she left. Her postcard, which he has mislaid, named a man called {lover}, and nobody here has heard of him. He is too polite to read anything that is not handed to him, so he learns only what the party chooses.
  voice: Slow and courteous. “I shan’t make a scene. I’d only like to know if it was something I could have stopped doing.”
  knows: The Ladies move, and one steps round puddles. It stood over him for ten minutes tonight, did up his top button, and went away. He cannot think why.
  hides: She showed him a grey patch on her wrist, the night before she went. He said that it was nothing, and that they needed the money.

threat:
  role: boss
  creatures: rind
  name: The Thirteenth Lady
  lair: origin
  see:
    pick:
      - Three bark-skinned **Ladies** in green sashes hold out trays, beside an open crate.
      - Under a Perennial banner, tall wooden **figures** stand in a ring, facing outward.
      - The Perennial stand is a bower of paper leaves, with **Ladies** posed among them.
  detail:
    pick:
      - Two are plaster. On the first visit the third is {demo.first}, unless already destroyed. A wedding ring is sunk in one finger. She waits for somebody to stand alone. Inside the crate, her nails have worn a hollow at face height.
      - Plaster rings when tapped. On the first visit the furthest is {demo.first}, unless already destroyed. She gives a dull knock and lets them go on tapping. She has a wedding ring, and moves once backs are turned.
      - All have the same painted smile. On the first visit one is {demo.first}, unless already destroyed, with a wedding ring and wet eyes behind the paint. She waits for somebody to stand alone, then lowers her tray.
  about: >-
    {demo.first} {demo.last}, grown over with bark and painted like the plaster Ladies, with a sash and a tray of
    samples. Not even {husband.first} would know her face. She cannot speak, never runs, and never strikes him. A bucket
    of water, thrown with a test, soaks her (defence 3 for that fight).
  weakness:
    fork: weakness
    tester: >-
      She must demonstrate whatever she is handed. Offering the giant display bottle of water from
      {at.water.ref} and saying “Show
      me” takes a turn and no test. She pours it over herself, is soaked, and loses two turns rubbing it in. It works
      once a fight, and refills at any tap. The sprinklers are dry.
    sprinkler: >-
      Every room has sprinklers. Breaking the one above her with the pole from {at.water.ref} takes a turn and no test.
      Anything else needs a test to hit it. She is soaked, and loses two turns drinking with her face up. The tank has
      pressure for three soakings.
    extinguisher: >-
      A jet from the extinguisher in {at.water.ref}, within {reach.far}, takes a turn and no test. She is soaked, and
      her joints swell, so that she acts only every other turn for the rest of the fight. It holds three jets. The
      sprinklers are dry.
  procedure: >-
    She carries the plaster Ladies about, to hide among them. Whenever the party enters a room other than {safe} or her
    lair, roll a d6. If it is no more than the clock’s step plus one, a Lady is standing there. The first of these is
    plaster, the second is the real one, and so on alternately. A test of {skill.eavesdrop} hears her creak. Smashing a
    plaster one is loud. She gets past any lock, by rootlet or through the ceiling. Destroyed, she stays dead.
  signs:
    - pick:
        - see: A **display figure** of a woman, finished like bark, holds out a tray.
          detail: It is plaster, and its sash says Perennial Lady, 1 of 12. Beside it in the spilt sugar is a second pair of the same feet, and a line of prints going away.
        - see: A life-size **plaster woman**, textured like a tree, lies with her face kicked in.
          detail: It is one of twelve Perennial Ladies, set about the mall with trays. The man who attacked it was watching the wrong one. His shoes are just behind it, still laced.
        - see: A **poster** shows twelve smiling women made of bark, each with a tray.
          detail: “Meet the Perennial Ladies, all round the mall!” The guard has ticked off each in biro, then added one more tick in the margin, and gone over it several times.
        - see: A **Perennial Lady**, a painted figure with skin like bark, smiles at the shutters.
          detail: This one is hollow plaster. Its sash has been straightened since the panic, by fingers that left splinters in the satin, and its tray has been restocked.
    - pick:
        - see: Flakes of **bark** lie in a heap, ringed by spent cartridges.
          detail: The guard fired six times from here. The bullets lie among the flakes, flattened. Footprints show that the thing hit stood still until the gun was empty, and then took one long step.
        - see: A **handprint** has been pressed into the wall, with the grain showing.
          detail: Next to it is the print of an ear. She stood here listening to somebody hide, for so long that small white roots went into the paint.
        - see: Long, dry **footprints** make a careful detour round a spilt drink.
          detail: They go straight through broken glass. Beyond it, a running person’s prints stop, with both heels together, and only the long ones go on.
        - see: A **fire axe** lies here with its edge turned over like a page.
          detail: There is flesh-pink paint on the blade, and a little sap. The axe has been wiped, and a free sample placed on the handle.
    - pick:
        - see: A row of **samples** has been set out on the floor, one for each of you.
          detail: Each stands on a paper doily, with a name scratched beside it. They are the names that the survivors have been calling each other.
        - see: A green satin **sash** hangs from a hook, still swinging.
          detail: She has changed it for a clean one. The front is stiff with blood, and the back is worn through, as if by rubbing on a tree.
        - see: A **hand mirror** has been propped up next to a pot of pink paint.
          detail: The brush is wet. She has been touching up her smile, and has practised it several times on the wall, a little wider each time.
        - see: A woman’s **court shoe** has split open, and is full of roots.
          detail: They are torn off short, and still curling. Somewhere close by, a sound like a wardrobe settling stops as soon as anyone mentions it.

revelations:
  product:
    fork: product
    cream: Perennial hand cream is Somnus. Benway was testing whether it works through the skin, and it does, while it is wet.
    tonic: Perennial tonic is Somnus. Benway was testing whether people would come back for more, and they did.
    scent: Perennial perfume is Somnus. Benway was testing how far it carries, and the worst of it has now settled.
  weakness:
    fork: weakness
    tester: Water softens her bark. Handed the display bottle and asked to show how it works, she will soak herself.
    sprinkler: Water softens her bark. Under a broken sprinkler she stands and drinks, and can be hurt.
    extinguisher: Water softens her bark. A jet from the water extinguisher also swells her joints, and slows her.
  twist:
    fork: twist
    voucher: The vouchers hold tags that she can hear. She follows whoever carries one.
    survey: Benway’s interviewers wait outside, and let only satisfied customers go home.
    front: The override opens the main doors too, unless the selector is turned to DOCK ONLY.
  wife: The living Lady is {demo.first} {demo.last}. She never left her husband, and did not want him to know.

creatures:
  zombie: One of tonight’s customers, not two hours dead and still holding the shopping. The full strength works very fast, but is not yet in its bite.
  seedbed: One of a consumer panel that Benway dosed and hid, who lay a fortnight under a leak in the roof. The name sticker is still there among the flowers.
  crier: One of the consumer panel who found the dry end of the roof. It has come down to hang above the shops, and calls the customers over.
  rind: "{demo.first} {demo.last}, five weeks on. Her skin is bark under pink paint, and she can stand without moving for as long as it takes."

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, ledger: ledger, order: order, sequence: sequence, path: path}
  source:
    fork: puzzle
    ledger: the giveaway sheet
    order: the raffle list
    sequence: the keypad record
    path: the lucky square
  things:
    fork: puzzle
    ledger: [hampers, umbrellas, aprons, calendars, tea towels, sponge bags]
    else: [hamper, toaster, hairdryer, duvet, camera, deckchair]
