# The timeline, which holds in every fork:
#   day-15  The donor starts a fortnight of paid Somnus doses at Benway.
#   day-1   He collapses, is brought in that evening and is declared dead. His card is found. Five people are bleeped.
#   day     His organs are taken at noon, and five operations are over by eight. Fog grounds the heart.
#           At nine four recipients get up, and the staff begin to turn. They have joined by ten, when the wards are cleared.
#           The police seal the hospital at eleven. The widow and the coordinator are dead by half past.
#           The surgeon rings the party just before midnight, and dies. No handout is later than that.
#   day+1   The fog lifts, and Benway’s helicopter comes at three.
summary: Five transplant patients share one dead man, and his heart is waiting for a helicopter
years: 1988-1999
sites: [hospital]
needs: [origin, store]
months: [1, 2, 11]
notes: [corpses, body horror, gore, needles, drugs]

forks:
  culprit: [surgeon, coordinator, widow]
  weakness: [bleep, pulse, drips]
  twist: [ears, table, walker]
  puzzle: [clock, rota, cipher, birthday]

facts:
  city: {pick: [Leeds, Bristol, Glasgow, Cardiff, Newcastle, Norwich]}
  word: {pick: [HARVEST, JUNIPER, COMPASS, ALMOND, TINDER]}
  deed:
    fork: culprit
    surgeon: "The surgeon, {surgeon.formal}, saw the organs move, and used them anyway."
    coordinator: "The transplant coordinator, {coordinator.name}, hid his bad blood test."
    widow: "His wife {widow.first} hid the trial from the doctors, so that some of him would live."
  catch:
    fork: twist
    ears: The List hears whatever {patient.first} hears.
    table: Unless warned, surgeons there will take out that man’s own heart in readiness.
    walker: The emptied donor is walking too, and wants to help.

title:
  pick:
    - Gift of Life
    - A Good Match
    - Next of Kin
    - The Waiting List
    - Any Part of My Body
    - Keep Upright, Do Not Delay
    - Doing as Well as Can Be Expected
    - "The {day.weekday} List"
    - "Fog at {place}"

blurb:
  pick:
    - >-
      After nine years of waiting, the call came. You drove her to {site} yourselves, and the operation went
      beautifully. So did the other four. Now all five patients are out of bed, and walking towards one another.
    - >-
      One man’s signature saved five lives today. There is a sixth gift still to go, packed in ice until the fog lifts.
      It has been out of his body for twelve hours, and you can hear it through the lid.
    - >-
      Relatives are asked to wait in the entrance hall. Someone will be along to tell you how it went. Please do not try
      to find the patient, who is being looked for already.

truth: >-
  {donor.name}, a window cleaner, died yesterday after the drug firm Benway paid him to test Somnus, which makes
  zombies. He carried a donor card. {deed} Today five people were given his organs, and the organs want to be together
  again. Four of those patients, alive but asleep, have grown into one body, called the List after the waiting list.
  The fifth is {patient.name}, whom the party came to wait for. She is awake, and hiding. His heart, still beating in a
  cool box, drives it all. Benway has had the hospital sealed, and at three will fly the heart to a patient in {city},
  to watch it happen again. {catch}

goal:
  text: >-
    Fetch the cool box from {vault.ref} and the ambulance key from {at.key.ref}. Put an end to the heart in {exit.ref}
    before the helicopter can take it.
  needs: [box, ambulance_key]

opening:
  pick:
    - >-
      Today {patient.first}, your friend or relation, got her new kidney, and when the wards were cleared you would not
      leave without her. Police have chained the doors. A porter tried to bite you, so you have armed yourselves. At
      midnight on {day} the desk telephone rings. It is the surgeon. “She’s alive. Find her. The donor’s heart is doing
      this, and a helicopter comes for it at three. It’s in {vault}. We must shock it, in the ambulance. I have the key,
      I’ll come to…” Somebody whistles two notes.
    - >-
      You have waited all of {day} to hear about {patient.first}, whom you all love, and her new kidney. You hid from the
      evacuation, saw what the nurses had become, and found weapons. Now it is midnight, and the surgeon is on the desk
      intercom. “Her family? She’s hiding. The donor’s heart is doing this, and flies to {city} at three. Get it from
      {vault}, and shock it in the ambulance. I’ve got the key.” Then, to somebody else: “Oh, you should be lying down.”

clock:
  advances:
    fork: length
    short: >-
      One step for each lock opened, one on finding {patient.first}, one on taking the box, and one for every third loud
      or slow action. The last act begins, and the clock stops, when they start the ambulance with the box aboard.
    standard: >-
      One step for each of the first three locks opened, one each on finding {patient.first} and taking the box, and one
      for every third loud or slow action. The last act begins, and the clock stops, when they start the ambulance with
      the box aboard.
    long: >-
      One step for every second lock opened, one on finding {patient.first}, one on taking the box, and one for every
      third loud or slow action. The last act begins, and the clock stops, when they start the ambulance with the box aboard.
  steps:
    - Half past twelve. Every pipe in the building begins to knock, sixty to the minute.
    - One. A man whistles two notes. Wherever she is, {patient.first} cannot help whistling back.
    - Half past one. The List has had its rest, and sets out.
    - Two. The survivors’ own pulses fall into step with the pipes. The fog is thinning.
    - Half past two. Unless someone holds her, {patient.first} starts walking towards the List.
    - Nearly three. The helicopter is circling. After three more slow actions, six armed couriers take the box by force, and the heart flies.

endings:
  - name: A year of her
    text: >-
      If they shock the heart, {patient.first} goes home ill, and herself. She sees one more summer. Some days she
      forgives them, and on the others they visit anyway.
  - name: Forty years of him
    text: >-
      If she takes it in, she is never ill again. By spring she is left-handed. By autumn she is polite to them, and
      asks how they knew her.
  - name: The inquiry
    text:
      fork: culprit
      surgeon: If they tell the police what {surgeon.formal} did, Benway is tried too, but the unit shuts, with ninety people still waiting.
      coordinator: If they tell the police of the hidden test, Somnus is found in {donor.first}’s blood sample, and Benway is convicted.
      widow: If they tell the police of {widow.first}’s lie, his payslips convict Benway. Nobody will bury her beside him.
  - name: Safely delivered
    text: >-
      If the heart flies, the List follows on foot, with {patient.first} in it. The news from {city} stops on the ninth
      day.

advice:
  - name: No way out
    text: >-
      Armed police ring the grounds, believe Benway, and drive back anyone at a door, window or wall. Outside lines are
      cut. The other patients have gone, and the good defibrillators with them. Only the ambulance’s is strong enough,
      and a police lorry blocks that in. The heart mends any cut or burn in a turn, and the couriers can track it to any
      hiding place.
  - name: The staff
    text: >-
      The lesser creatures are staff who touched the donor’s blood or breathed his breath. All drop when the heart is
      shocked or taken in, and any infection ends with them. Those whom the List killed do not rise.
  - name: The hard choice
    text: >-
      A shock kills the heart and every graft. {patient.first} can take little more dialysis, and would have about a
      year. Or, held to her wound, the heart sinks in and lets the others go. She is cured and harmless, but within a
      year has {donor.first}’s mind in place of her own. She knows this, and will say so. Either way, the other four come apart
      alive, lose their grafts, and wait again on machines.
  - fork: twist
    ears:
      name: One pair of ears
      text: >-
        The List hears what is said near {patient.first}, who does not know it. Have it mutter the players’ own words.
        If they tell her where they are going next, it goes there instead of following, so it can be lied to.
    table:
      name: The man on the table
      text: >-
        The surgeons in {city} know nothing, and will start cutting when the helicopter lands. Only the ambulance’s
        radio reaches them, once the engine runs. Their word for “stop” is {word}.
    walker:
      name: The donor
      text: >-
        From step 2, show {donor.first} a room behind them, in a shroud, holding out a hand. He is a zombie who never
        attacks, and always gets up again. He feels bound by his donor card, which is in {at.donor.ref}. Given it, he
        follows quietly, and fights in the last act.

finale:
  - name: Four turns
    text: >-
      In {exit.ref} the key starts the ambulance, and the defibrillator charges in four turns. One test of
      {skill.electrical} or {skill.medic} makes it three. {patient.first} comes now, if she is not here. The List comes on
      the first turn, through any lock, with one zombie for every three survivors. It is unhurt, and no longer stops to
      rest. Destroying it ends the fight, but the heart must still be dealt with. Benway’s tracker shows the heart in
      danger, so the helicopter comes whatever the hour, and lands as the charge is ready.
  - name: The back doors
    text: >-
      Everyone fits in the back of the ambulance. Each turn that the List is free to act, one survivor can hold the doors
      with a test of {skill.labouring}, while the others strike, or use its weakness, through the gap. On a failure, or if
      nobody tries, the zombies get in, and it attacks whoever is nearest the box. If all who guard the box fall, it hugs
      the box, and anyone still up can drag that back, taking {hurt.heavy} that ignores defence. If every survivor falls,
      the couriers get the heart.
  - fork: twist
    ears:
      name: What it heard
      text: >-
        Settle this before the first turn. If the players spoke of the ambulance near {patient.first}, the List is waiting
        behind it, and has a free turn before the key is in. If they told her some other plan, it has gone there, and
        comes only on the third turn.
    table:
      name: The radio
      text: >-
        The radio says, “{city} theatre, ready to start.” Saying “{word}” stops them, and takes a turn. Without the word
        it takes a test of {skill.persuade}, which may be tried each turn. If the helicopter lands first, the man there
        dies with his chest empty.
    walker:
      name: The card
      text: >-
        {donor.first} steps forward on the second turn. If he has been given his card, now or earlier, he tears it in
        half, which takes back his gift, and holds the List in his arms for two turns. Otherwise he paws at the survivors’
        pockets, and all their tests are at −1.
  - name: Stand clear
    text: >-
      The paddles are ready. Stop counting turns. {patient.first} says, “I want it. I can’t tell if that’s me wanting. You
      knew me, so you say.” Neither choice needs a test, and she can be given the heart even if she has been joined on. If
      they will not say, or leave it to her, count ten aloud, and she takes it. Once it is done, the pipes go quiet, the
      dead fall, and four people slide apart on the concrete. {elder.formal} wakes, and asks if it went well.
  - name: The couriers
    text: >-
      The bay doors open on six armed couriers, too many to fight. Their tracker cannot find a heart that is dead or
      inside somebody, so they leave. But if {patient.first} has the heart, someone must explain the empty box with
      {skill.acting}; on a failure, unless they are bribed, Benway comes for her in a month. The police let doctors in,
      and the party out.
  - name: Too soon
    text: >-
      Running the engine before they have the box starts none of this, and the charge does not keep. Nor will the heart
      sink into {patient.first} early. It will leave the box only in fear of the charged paddles. She can feel that, and
      says so.

showdown: {rounds: 2, foes: zombie, each: 0.34, cures: true}

timeline:
  - {name: "{day-15.short}", text: "{donor.first} starts Benway’s trial, to clear the rent."}
  - {name: "{day-1.short}", text: "He collapses, and is declared dead. Five patients are paged."}
  - {name: "{day.short}, noon", text: "The operations begin, and end by eight. Fog grounds the heart."}
  - {name: "9 p.m.", text: "Four patients get up, and the staff begin to turn."}
  - {name: "10 p.m.", text: "The four have joined. The wards are cleared, and by eleven sealed."}
  - {name: "11.30 p.m.", text: "The List kills {widow.first}, and {coordinator.first}, who has just hidden the heart."}
  - {name: "Midnight", text: "It kills {surgeon.formal}, and goes to rest. Dead staff then lock and bar the doors behind it, and put the keys and papers away in the wrong places."}

cast:
  patient:
    job: The party’s patient
    sex: female
    ages: 38-52
    about: A proofreader, nine years on dialysis. Funny, impatient, and sick of being called brave.
    fate: Alive in {hideout.ref}. Her anaesthetic wore off in time for her to fight the kidney.
  donor:
    job: The donor
    sex: male
    ages: 36-45
    about: A left-handed window cleaner, who whistled two notes whenever he came home.
    fate:
      fork: twist
      walker: Got up from {at.donor.ref}, empty, and is trying to take back his gift.
      else: What was not wanted of him lies in {at.donor.ref}.
  widow:
    job: Ward clerk, the donor’s wife
    kin: donor
    sex: female
    ages: 34-44
    about: Was on duty when he was wheeled in, and typed his wristband herself.
    fate: Dead in {at.widow.ref}. She heard the List whistle, and went to it.
  surgeon:
    job: Transplant surgeon
    title: Dr
    ages: 49-61
    about: Lost eleven people off the waiting list last year, and went to every funeral.
    fate: Crushed in {at.key.ref} at midnight, with the ambulance key.
  coordinator:
    job: Transplant coordinator
    ages: 29-43
    about: Makes the telephone calls, both kinds. Hid the heart in {vault}, and set the keypad’s code.
    fate: Dead in {at.coordinator.ref}, after standing between the List and the box.
  elder:
    job: Liver recipient
    title: Mr
    sex: male
    ages: 55-62
    about: A joiner, who hoped to live until his daughter’s wedding.
    fate: In the List with Mrs Tolley and Mr Okell (a lung each) and Miss Varley (a kidney).

survivor:
  who: patient
  in: [hide]
  see:
    pick:
      - "**{patient.first}** sits on the floor in a theatre gown, tied by the waist to a pipe."
      - "**{patient.first}** is here, alive, with both heels braced against something that you cannot see."
      - Under a red blanket, **{patient.first}** is holding her left hand down with her right.
  detail:
    pick:
      - She did the knots herself, in crêpe bandage. There is colour in her face for the first time in years. She has Chance 2, will not fight, and walks if someone takes her arm.
      - “You took your time,” she says, and then cries. The dressing on her side stands out in a point. She has Chance 2 and cannot fight, but can be led or wheeled.
      - She names each survivor carefully, to check that she still can. Her stitches have healed already. With Chance 2 and no weapon, she keeps up, though she leans as she walks.
  wants: To stay herself, and to stay this well. She has not felt well since she was young enough to waste it.
  voice: Dry and quick, with slips. “Don’t make the face. I’ve had nine years of the face, my duchess.” She has never called anyone that.
  knows: Which way the box and the List are, by the pull. What a shock would cost her, and what the heart offers. She does not know the code.
  hides: She remembers {donor.first}’s wedding, and can no longer remember her own front door.

threat:
  role: boss
  creatures: tangle
  name: The List
  lair: [sickroom, origin]
  see:
    pick:
      - Four **mattresses** have been dragged together behind a curtain, and share one stain.
      - A ring of drawn **screens** has four name cards clipped to it, overlapping.
      - Pillows and cut dressings have been trodden into a **hollow** as wide as a car.
  detail:
    pick:
      - Unless it is out, the List lies here, four sleepers joined wound to wound by new pink flesh. It stands without waking them. {elder.formal} murmurs, “Is it over, nurse?” while his hands feel for your ribs.
      - When at home, the List stands inside, facing inward, on eight bare feet. Its drips hang from one stand. Two mouths draw breath and a third whistles. It comes for anyone within {reach.near}.
      - Between walks the List kneels here, with a gap left in its middle, the size of a fist. Miss Varley is weeping in her sleep. It rises at a touch or a raised voice, to try your heart for size.
  about: >-
    Four living, sleeping people, worked from inside by one man’s organs. It wants the box, then {patient.first}, and
    grabs others to listen to their chests. Its “bite” is a crushing hug, and does not infect. Tell the players that one
    blow from it can kill, and that their weapons hurt only the flesh between the four. It hunts by ear: if two people
    spend a turn shouting from opposite sides, its defence is 3 for that fight.
  weakness:
    fork: weakness
    bleep: >-
      All four waited years for the hospital’s pager, or bleep, to go off. Sounding the coordinator’s within {reach.far}
      takes a turn and no test. They half wake, and pull four ways for a telephone. It loses its next turn, and has
      defence 3 for that fight. The battery is good for four calls, never on two turns running. The bleep is in {at.tool.ref}.
    pulse: >-
      The pulse amplifier, held to a living chest, sounds like a second heart. Using it within {reach.far} takes a turn
      and no test. Torn between the two, the List has defence 3 for that fight, and for two turns has one attack, aimed
      only at that chest. Each person’s heart fools it once. The amplifier is in {at.tool.ref}.
    drips: >-
      Only its four drips stop the bodies rejecting one another. Clamping a line takes a turn within reach, and a test
      at +1. Each clamp deals 1d3 damage, ignoring defence, and costs it its next turn. After the first, its defence is
      3 for that fight. Four clamps are in {at.tool.ref}, and can be picked up again after a fight. A knot works too, without
      the +1, but a cut line heals.
  procedure: >-
    It keeps to {lair.ref} until clock step 3, or until the box is moved. Then it goes one room whenever the party does,
    towards the box if they have it, and otherwise towards {patient.first}. Dead staff locked up behind it, so unopened
    locks hold it until the last act. It never enters {safe}, where each of the four was once given bad news. A plain door
    takes it a turn, so runners escape. After three turns of fighting it rests while the party goes two rooms. If it
    catches {patient.first}, she is joined on until it is stunned or the heart is ended, and can still speak. It takes an
    unguarded box to its lair, unopened, and drops it if hurt. Destroyed, it falls into four sleepers, who join again for
    the last act.
  signs:
    - pick:
        - see: A **drip line** lies stretched along the ground, with the tape still on its end.
          detail: The tape is marked Varley. She came this way an hour after surgery, on the tops of her feet, like something towed by the waist.
        - see: A pair of new **slippers** lies here, one well ahead of the other.
          detail: The gift tag says “Dad, for walking me up the aisle.” {elder.formal} was dragged out of them by his own right side, snoring.
        - see: A **wheelchair** lies on its side, with its lap strap still buckled.
          detail: The nurses strapped Mr Okell in to stop him wandering. The strap has been cut by something that came out between his stitches, and went back.
        - see: A **get-well card** has been trodden on by four different bare feet.
          detail: It is for Mrs Tolley, from her choir. The prints arrive from four sides, and mill about. They leave in step, very close together.
    - pick:
        - see: Four **wristbands** lie in a heap, still fastened, and stretched as wide as belts.
          detail: They say Tolley, Okell, Varley and {elder.last}. On each the name has been scratched out left-handed, and {donor.first} put instead.
        - see: A long **dressing** has been shed here, with two rows of stitches stuck to it.
          detail: The rows came from two different people. They have been unpicked from inside, and then laced neatly to each other.
        - see: A fallen **pane of glass** has been wiped spotless, in overlapping curves.
          detail: It is a window cleaner’s stroke, done in blood and then buffed off. Eight hands worked on it, and all were trying to be left hands.
        - see: A **water jug** stands on the ground with four bent straws in it.
          detail: The sleepers are thirsty after their operations, and the thing that walks them stops to let them drink. One straw has lipstick on it.
    - pick:
        - see: A **dead orderly** lies with his shirt opened, and four ear-shaped bruises on his chest.
          detail: The List held him down and listened, each head in turn, hard enough to break the ribs. It was the wrong heart. His buttons have been put in his hand.
          tags: [corpses]
        - see: A **stethoscope** lies here, its tube still warm and slowly uncurling.
          detail: Somewhere close, a woman counts back from ten in her sleep. A man takes over at seven. Then both stop, and someone whistles two notes.
        - see: A wet **trail** of bare footprints crosses the ground, with wheel marks down the middle.
          detail: Eight feet and one drip stand made it. You can hear breathing not far off, in through one person and out through another.
        - see: An **oxygen mask** lies on the ground, misting and clearing with nobody in it.
          detail: It keeps time with the lungs, which are near. A drowsy voice says, “Could someone move me? I think I’m lying on somebody.”

creatures:
  tangle: Four people who were given one man’s organs today. They are alive and asleep, and he has grown across the gaps.
  zombie: A nurse, doctor or porter who got the donor’s blood on them. It took hours, not days. They sway in time with his heart.
  seedbed: One of those who mopped the theatres and carried out the linen. The plant that Somnus is made from has come up through the wet places.
  crier: One of the anaesthetic staff, who leaned over the donor and breathed what he breathed out. It is nearly all lung now.

revelations:
  culprit:
    fork: culprit
    surgeon: "{surgeon.formal} saw the organs move in their dishes, and went on, rather than lose five more patients."
    coordinator: "{coordinator.name} passed a failed blood test as clear, having already rung five families with good news."
    widow: "{widow.first} knew of the Benway trial and denied it, so that parts of her husband would go on living."
  weakness:
    fork: weakness
    bleep: The sound of a transplant bleep half wakes the four sleepers, who pull against the grafts.
    pulse: A living heartbeat, made loud by the pulse amplifier, confuses the List and draws it off.
    drips: Clamping the List’s drip lines makes its four bodies reject one another.
  twist:
    fork: twist
    ears: The List hears whatever {patient.first} hears, and believes it.
    table: A man in {city} loses his own heart when the helicopter lands, unless someone radios the word {word}.
    walker: The donor is walking and means no harm. Given back his card, he will turn on the List.
  heart: A shock kills the heart and every graft. If {patient.first} takes it in instead, she is cured, and slowly becomes the donor.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, clock: clock, rota: rota, cipher: cipher, birthday: birthday}
  source:
    fork: puzzle
    clock: the donor’s admission log
    rota: the on-call rota
    cipher: the spare box label
    birthday: the unit’s birthday list
  who: [surgeon, coordinator, widow]
  events:
    - the donor was brought in
    - his card was found
    - the second doctor signed
    - his wife went in to him
    - the recipients were bleeped
