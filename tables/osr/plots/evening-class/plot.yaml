# The timeline, which holds in every fork:
#   Three years ago, one of the three suspects is bitten on holiday. Since then the werewolf has killed about thirty people.
#   day-118  Full moon. It kills the caretaker’s wife, a cleaner. She gets up at each full moon afterwards.
#   day-29   Full moon. It bites or scratches the survivors in the car park. The dead cleaner gives her husband a note.
#   day-22   The teacher takes blood from the class, and starts her trials on the school’s rats.
#   day-6    She reports a mercury spill, which closes the school.
#   day-3    Most of the rats get out. She plates a javelin with the school’s silver cups.
#   day-1    The caretaker hides the javelin. The teacher sets the cure to stand for a night and a day.
#   day      Full moon. At moonrise the werewolf turns, and kills the teacher and the other two suspects. No handout is later.
#            The class arrives at nine, and will turn at midnight.
summary: An evening class was bitten in the car park a month ago, and tonight the moon is full
years: 1981-1989
sites: [school]
months: [2, 3, 11]
notes: [animals, teeth, corpses, gore, body horror, confinement]

forks:
  wolf: [master, son, pupil]
  weakness: [aniseed, birdsong, clothes]
  twist: [blood, forget, litter]
  puzzle: [cipher, order, clock, sequence]

facts:
  beast: {fork: wolf, master: "{master.formal}", son: "{son.first}", pupil: "{pupil.first}"}
  watch: {fork: wolf, master: a gold presentation watch, son: a black digital watch, pupil: a little watch on a red strap}
  garments:
    fork: wolf
    master: a waistcoat, a striped shirt and a pair of pinstriped trousers
    son: a denim jacket, a pair of jeans and a home-knitted jumper
    pupil: a blouse, a headscarf and a lilac skirt
  who:
    fork: wolf
    master: >-
      The werewolf is the headmaster, {master.formal}, who knows it and has told nobody. He came early to steal a dose,
      turned at moonrise, and killed the teacher, her son {son.first} and a class member, {pupil.first}.
    son: >-
      The werewolf is her own son, {son.first}. Tonight she chained him up to wait for it. At moonrise he broke loose,
      and killed her, the headmaster, {master.formal}, and a class member, {pupil.first}.
    pupil: >-
      The werewolf is {pupil.first}, one of the class, who believes that she has migraines. She came early to help,
      turned at moonrise, and killed the teacher, her son {son.first} and the headmaster, {master.formal}.
  keepsake:
    fork: weakness
    aniseed: The body reeks of aniseed.
    birdsong: The class stays until the real birds start.
    clothes: The body has one arm through a sleeve.
  catch:
    fork: twist
    blood: The cure lacks one thing, which is the werewolf’s blood.
    forget: The cure also wipes out all memory of the past month.
    litter: The werewolf wants the class for its pack, and will steal the cure.

title:
  pick:
    - Evening Class
    - Further Education
    - The Last Night of Term
    - Mature Students
    - Chemistry for Beginners
    - No Dogs on the Playing Field
    - Show Your Working
    - Lunar Caustic
    - "Night School at {place}"
    - Observe Any Change

blurb:
  pick:
    - >-
      Chemistry in the Home: ten weeks, no experience needed, tea provided. You have made soap. You have grown a
      crystal. A month ago you were all bitten in the car park, and tonight is the practical.
    - >-
      The doctor said that he had never seen a wound heal so well. Your cat has moved next door. Only your evening class
      teacher seems to know what is the matter, and she has asked you to stay behind at {site}.
    - >-
      They enrolled to get out of the house. Now they dare not go home. At {site} the chairs are up on the desks, the
      moon is over the playing field, and at midnight the whole class is going to show a marked improvement.

truth: >-
  A month ago a werewolf bit the survivors in the school car park, after their evening class. Tonight the moon is
  full, and they will change at midnight. (Only a first change waits so long.) Their chemistry teacher, {teacher.formal},
  has made a cure. {who} {catch} In three years the werewolf has killed
  thirty others. They lie awake in their graves, and walk at each full moon, until it dies. One is {cleaner.first}, the
  wife of the caretaker, {caretaker.first}. He cannot bear to lose her again, so he has hidden the silver javelin that the
  teacher made to kill it.

goal:
  text: >-
    Get the cure from {vault.ref} and the field key from {at.teacher_body.ref}. Leave through {exit.ref}, and drink
    under the moon.
  needs: [cure, field_key]

opening:
  pick:
    - >-
      A month ago, after Chemistry in the Home, something went through your class in the car park. Every wound had
      healed by morning. {teacher.formal}, your teacher, took blood samples and stopped making jokes. Yesterday she rang.
      “You will change at midnight tomorrow. I have a cure in {vault}. We drink it on the playing field, beyond {exit};
      I have the key. Come at nine, and come armed.” It is nine on {day}. She is not here to meet you. You can smell
      her blood, and your mouth is watering.
    - >-
      The police said that it was an Alsatian. It marked your whole evening class in the car park, and for a month you
      have been eating mince from the packet. Now you each have a card from {teacher.formal}, who teaches you chemistry.
      “Full moon, {day}. School, nine sharp. Bring a weapon. Cure is in {vault}, to be drunk by midnight on the playing
      field. Way out is through {exit}. I have the key.” You have wiped your feet. Far off in the building, something heavy
      gets down from a table.

clock:
  advances: >-
    A step is half an hour. One each for their fourth room, their first lock, the field key and the cure, and one for
    every second action that is loud (a fight, smashing) or slow (ten minutes’ work or rest). Searching is free.
  steps:
    - The old wounds open, and have hair inside. Everyone has +2 to Notice.
    - The werewolf howls, and starts to hunt. Each survivor finds that they have answered.
    - Fillings drop out, pushed from below. Corpses now smell like dinner, and need no fear save.
    - Whenever a friend is wounded, save or lose a round staring at the place.
    - Fingernails come away. What is under them adds 1 to melee damage.
    - Midnight. Spines lengthen, but tell them that the cure will still work. Three more loud or slow actions before they have both cure and field key, and they are wolves (Class dismissed).

endings:
  - name: Silver
    text: >-
      If they kill it, the dead lie down, and {beast} is found naked with a wound that the police want explained. {keepsake}
      The caretaker never forgives them.
  - name: Mercy
    text: >-
      If they cure it too, {beast} lives for thirty years, and the dead are awake for all of them. Next full moon,
      {teacher.formal} comes to take the class.
  - name: Class dismissed
    text: >-
      If they only cure themselves, it kills again next month. Anyone left uncured (everyone, if all fall) wakes at dawn
      in their own kitchen, not hungry, in a very quiet house.
  - name: Next term
    text:
      fork: twist
      blood: Whatever they chose, the cured have its blood in them. Once a month they all lie awake, and ring each other up.
      forget: Whatever they chose, the cured are left with ten words each, in biro, and put off washing their hands.
      litter: Whatever they chose, the cured never again feel as loved as they did tonight, and do not discuss it.

advice:
  - name: Why they stay
    text: >-
      They can walk out at the front, and turn at midnight. No doctor can help. The cure stays down only in pure
      moonlight, and anyone who sips it elsewhere spits it back. Windows spoil the light, lamps reach the streets and
      roofs, and walls shade any courtyard. That leaves the playing field, whose fence they cannot climb or cut: the way
      in is through {exit}. Tell them so freely. The teacher shut tonight’s locks and hid their keys, to keep an animal
      from the cure.
  - name: The dead and the rats
    text: >-
      Each walking corpse is one of its victims, and takes the survivors for the werewolf by their smell. Tonight’s three
      dead will not rise until next month. The rats are the teacher’s test animals. The cure clears anything Catching from
      tonight’s wounds.
  - name: The hard choice
    text: >-
      There is a dose for everyone in play, and one over. Given on the field, it would cure {beast} for good, but only
      killing it frees the dead, who feel every hour in the ground. That takes silver, such as the javelin in
      {at.javelin.ref}. Silver does ordinary damage until the werewolf is down, and then kills it. They can spare the
      living or release the dead. Make sure that they know both.
  - fork: twist
    blood:
      name: The last ingredient
      text: >-
        The cure is clear, and useless until a drop of the werewolf’s blood, shed in wolf shape, turns it black. The
        teacher meant to draw it tonight. Any weapon that has wounded it tonight will do for stirring, even after its
        death. So will a rag pressed to a fresh bite, since its gums bleed. Adding it takes a round.
    forget:
      name: The lost month
      text: >-
        Three rounds after drinking, a survivor’s last memory is of crossing the car park a month ago. They keep their
        skills, but know nothing of the werewolf or the dead. Before they drink, let each player write ten words on the
        back of a hand. Afterwards, ask them to act on those words alone.
    litter:
      name: One of the family
      text: >-
        The werewolf bit them for company, and bites now to make them lie down. It licks the fallen until they stop
        dying. Once someone picks up the cure, a hit on them takes the bottle instead of doing damage, and it takes that
        to its lair. Any wound, or its weakness, makes it let go. Sharing the cure among several containers defeats
        this.

finale:
  - name: The chain
    text: >-
      The clock stops once they make for {exit.ref} with the cure and the field key, which opens the padlock there.
      Hauling the chain out takes three rounds, or two
      with a Strength check. The noise brings the werewolf in the second round, with all its hit points, and it no longer
      retreats. If it is already dead, send one rat swarm instead, leave out the corpses, and end the night when they drink.
  - name: The field
    text: >-
      Street lamps, out of reach beyond the fence, spoil the moonlight everywhere but in the centre circle, 90 ft out.
      The dead have dug in under the far fence and stand along the touchline, where the caretaker’s wife joins them.
      Smelling wolf, one walking corpse for every two survivors comes to meet the party. Each survivor dodges past with
      a Dexterity check, and failure costs 1d2 damage and a round. The dead give up at the edge of the circle, and only
      the wife will enter it. The werewolf shuns them, and runs round to meet the party in the circle.
  - name: The dose
    text:
      fork: twist
      blood: >-
        The blood must go in first. If they have none, the werewolf has torn an ear tonight, and bled on someone’s coat.
        Drinking takes a round, and the drinker must then stay in the circle for three more,
        while the werewolf attacks. Each round, check Stamina or do nothing but cough up hair. The cure works whatever
        is rolled, even on the unconscious.
      forget: >-
        Drinking takes a round, and the drinker must then stay in the circle for three more, while the werewolf attacks.
        Each round, check Stamina or do nothing but cough up hair. The cure works whatever is rolled, even on the
        unconscious. Then the month goes, and they make a fresh fear save.
      litter: >-
        If the werewolf stole the bottle, it brings it along, and drops it in the circle to howl. Drinking takes a
        round, and the drinker must then stay there for three more. Each round, check Stamina or do nothing but cough up
        hair. The werewolf attacks only to drag them away: a hit does 1d2 damage, and they tear free. The cure works
        whatever is rolled, even on the unconscious.
  - name: The face
    text:
      fork: wolf
      master: >-
        When all who mean to drink are cured, the werewolf feels the loss of those it bit, and collapses for five rounds.
        If it drops to 0 sooner, it lies for those five rounds instead of 1d6, and can be dragged to the circle.
        The
        headmaster’s face pushes out through the muzzle. “I meant to own up. Every month I meant to. Please, I am so
        frightened.”
      son: >-
        When all who mean to drink are cured, the werewolf feels the loss of those it bit, and collapses for five rounds.
        If it drops to 0 sooner, it lies for those five rounds instead of 1d6, and can be dragged to the circle.
        {son.first}’s
        face pushes out through the muzzle. “Did the chain hold? Mum said that it would hold. Where is she?”
      pupil: >-
        When all who mean to drink are cured, the werewolf feels the loss of those it bit, and collapses for five rounds.
        If it drops to 0 sooner, it lies for those five rounds instead of 1d6, and can be dragged to the circle.
        {pupil.first}’s face pushes out through the muzzle. “Oh dear, have I had one of my heads? Has anybody been hurt?”
  - name: The choice
    text: >-
      Giving it the spare dose, or killing it with silver, takes one round and no roll. The caretaker has followed them
      out, and stands in the way of the silver until he is moved (Strength) or talked round (Persuade, or no roll if his
      wife’s note is read aloud). Failure costs a round, and after two he gives way. His wife kneels, and begs them with
      her hands to strike. If they have no silver, she has dragged the javelin out here herself. The dose does nothing
      for her. Killing {beast} after the cure frees the dead too, but is plain murder. If they do nothing, it gets up
      and goes over the fence, and any survivor who refused the cure goes with it.

# The corpses on the field are dodged, not fought, so the simulation leaves them out.
showdown: {rounds: 2, cures: true}

timeline:
  - {name: "{day-118.short}", text: "The werewolf, three years into its career, kills {cleaner.first} at the bus stop."}
  - {name: "{day-29.short}", text: "It attacks the class. The dead {cleaner.first} gives her husband a note, which the teacher later sees."}
  - {name: "{day-22.short}", text: "{teacher.formal} puts the class’s blood into rats, and starts her trials."}
  - {name: "{day-6.short}", text: "She reports a mercury spill, to close the school and have it to herself."}
  - {name: "{day-1.short}", text: "She sets the cure to stand for a day. The caretaker hides the javelin."}
  - {name: "{day.short}", text: "{Beast} turns at moonrise, hours before the cure is ready, and hunts down the other three. They have to stop at every lock, and it does not."}

cast:
  teacher:
    job: Chemistry teacher
    title: Mrs
    sex: female
    ages: 52-60
    about: A widow with acid holes in every cardigan. She gave up a doctorate to teach, and has never let a pupil go home without understanding.
    fate:
      fork: wolf
      son: Dead in {at.teacher_body.ref}, with the field key. She had known about her son since the morning after the car park.
      else: Dead in {at.teacher_body.ref}, with the field key. She learned who it was by watching it happen.
  son:
    job: Her son, the lab technician
    sex: male
    kin: teacher
    ages: 22-27
    about: Washes his mother’s test tubes, and is saving for a motorbike. Shy, and good with the rats.
    fate:
      fork: wolf
      son: The werewolf. He was bitten while camping, and thought until last month that he walked in his sleep.
      else: Dead in {at.pair.ref}, having come in to help with the measuring.
  master:
    job: Headmaster
    title: Mr
    sex: male
    ages: 46-55
    about: Knows six hundred children by name, and has kept the school open through two rounds of cuts.
    fate:
      fork: wolf
      master: The werewolf. He was bitten on a school ski trip, and has spoken at the funerals of four of his victims.
      else: Lies dead in {at.pair.ref}. He came in to ask why the mercury needed so many lights on.
  pupil:
    job: Top of the evening class
    sex: female
    ages: 38-50
    about: A school crossing warden, who brings the biscuits and lends everybody her notes.
    fate:
      fork: wolf
      pupil: The werewolf. She was nipped on a coach tour. Last month she left class early with a headache, and missed the attack.
      else: Killed in {at.pair.ref}. She missed the attack and was never bitten, but came early to put the chairs out.
  caretaker:
    job: Caretaker
    sex: male
    ages: 58-64
    about: Married for thirty-five years. Once a month he shaves twice, and leaves a door unlocked.
    fate: Alive in {hideout.ref}. He hid when the screaming began, and is carrying on as if nothing had happened.
  cleaner:
    job: His wife, a school cleaner
    sex: female
    kin: caretaker
    ages: 55-62
    about: Sang while she worked, and never once asked for anything.
    fate: Dead since {day-118.date}, and up tonight in {at.wife.ref}. She harms nobody, and cannot speak.

survivor:
  who: caretaker
  in: [hide, store]
  see:
    fork: puzzle
    cipher: The **caretaker** sits on a bucket in his wedding suit, holding some freesias.
    order: An elderly **man** with a fresh haircut is pouring tea into two cups.
    clock: The school **caretaker** is sponging grave clay off the shoulder of his best jacket.
    sequence: A **man** in a brown overall and a silk tie is warming a pair of slippers.
  detail:
    fork: puzzle
    cipher: "{caretaker.first} {caretaker.last} says that the flowers are for the smell. He has 5 hp and AC 10, and will not fight. His eyes go to the door at every dragging step, hopefully."
    order: "{caretaker.first} {caretaker.last} (5 hp, AC 10, no fighter) tells them that the second cup is spoken for. He sugars it, stirs it, and asks whether they passed anybody on the way."
    clock: "His dead wife has been resting her head on that shoulder. {caretaker.first} {caretaker.last} has 5 hp, AC 10 and no stomach for a fight. He calls the survivors by their car registrations."
    sequence: "The slippers are a woman’s, size four. “Her feet get so cold,” says {caretaker.first} {caretaker.last}, and then wishes that he had not. He has 5 hp and AC 10, and strikes nobody."
  wants: The werewolf cured or left alone, so that his wife will go on coming. He follows the party to the field at a distance.
  voice: Slow and courteous, and always in the present tense. “{cleaner.first} doesn’t care for shouting.”
  knows: That {master.formal}, {son.first} and {pupil.first} were with the teacher at moonrise, that {safe} is safe, and that the dead walk while it lives. He knows neither the combination nor what opens the other locks, and has taken care not to learn who turned.
  hides: He put the javelin in {at.javelin.ref}, and has read his wife’s note ({handout.plea}). Asked what she wants, he weeps, admits that she has begged for its death, and says where the javelin is.

creatures:
  werewolf: It is as long as a school dinner table, and runs on its knuckles. A wristwatch has sunk into one foreleg, and is still going.
  walking corpse: One of the werewolf’s victims, up for the one night in the month when it can move. Lying awake has left it very little mind.
  rat swarm: The biology department’s white rats had the class’s blood, got out, and bit the brown ones. Being small and quick, they change every night.

threat:
  role: boss
  creatures: werewolf
  name: The thing from the car park
  lair: origin
  see:
    fork: weakness
    aniseed: A **heap of coats** fills one corner, steaming slightly.
    birdsong: Torn-up **gym mats** have been trodden into a ring, higher than your waist.
    clothes: A **drift of shredded exercise books** lies along the far wall, soaked red.
  detail:
    fork: weakness
    aniseed: Unless it is out hunting, the top coat is the werewolf. It gets up in stages, and props its chin on a foreleg that wears {watch}. It knows them. It attacks whoever moves first.
    birdsong: This is the werewolf’s bed. If it is at home, one ear rises over the rim, then a long hand and {watch}. It gives them a round to back out, and thumps its tail.
    clothes: When it is not hunting, the werewolf lies under the paper, chewing at {watch} that has grown into its wrist. It stands up like a person to look at them, then drops and charges.
  about: >-
    It is {beast}, with no more say in the matter than a passenger. It remembers how doors work and where people hide. The
    first time that anyone calls it by its right name, even as a guess, it loses a round.
  weakness:
    fork: weakness
    aniseed: >-
      Oil of aniseed, in {at.tool.ref}, makes it drunk. Throwing one of the three phials within {reach.far} takes a round
      and no roll. It rolls in the spill for three rounds, with AC 9, neither attacking nor mending. Afterwards it cannot
      follow a scent until the next clock step.
    birdsong: >-
      Birdsong makes its body think that dawn has come. Playing the tape from {at.tool.ref} within {reach.far} takes a
      round. For three rounds it is stuck halfway to human, with AC 9, and neither attacks nor mends. The batteries are
      good for three plays. Whistling (Acting, at −4) works once, for one round.
    clothes: >-
      Its own clothes, in {at.tool.ref}, remind it what it is. Throwing one of the three garments within {reach.near}
      takes a round and no roll. For three rounds it tries to put the thing on, with AC 9, neither attacking nor mending.
      That garment is then in ribbons. No other clothes will do.
  procedure: >-
    It stays in {lair.ref} until clock step 2. Then it moves one room towards the party whenever they move, and arrives
    when they do anything loud or slow. It goes round locks through the ceilings. It never enters {safe}, whose doorway
    is stained brown with silver nitrate: the teacher meant it as a refuge. After three rounds of fighting, or at half
    its hit points, it escapes overhead. At the next step it sets out from its lair again, healed. Dropped to 0 before it
    can escape, it shows a human face and begs until it is up again. It cannot be cured indoors. If they kill it, every
    walking corpse falls down for good.
  signs:
    - pick:
        - see: The class **register** lies open on the ground, wet through.
          detail: Tonight’s column has one tick, for {pupil.first} {pupil.last}. Something has since licked the page, slowly, down the list of the survivors’ names, and worn through the paper at each.
        - see: A **tin of biscuits** has been dropped here, and trodden flat.
          detail: It is {pupil.first}’s shortbread, for the class. The print in the lid has four pads and a thumb. Any survivor who sniffs it feels, horribly, that they have come home.
        - see: A **telephone receiver** lies by itself, bitten through like a stick of celery.
          detail: The werewolf came here after the killing, with just enough mind left to want an ambulance. It got as far as two nines, and then the purring in its ear annoyed it.
        - see: A **cardboard arrow** marked EVENING CLASS hangs by one corner, dripping.
          detail: Something has marked it as a dog would, from a height of five feet. The survivors can read the smell as plainly as the lettering. It says “mine”.
    - pick:
        - see: A scatter of **human teeth** lies here, roots and all, quite clean.
          detail: There are twenty-eight, some with fillings. They are the werewolf’s daytime set, pushed out from behind as it blundered through here, still changing. It grows new ones by morning.
        - see: Something like a long **rubber glove** lies inside out on the ground.
          detail: It is the skin that the werewolf shed from one hand, split up the back, with the nails still in it. It stops in a neat line where a watch strap was.
        - see: A line of **handprints** crosses the ground, each further from the last.
          detail: The werewolf made them as it finished changing, crawling, and bleeding from the fingertips. The first is an ordinary hand. The ninth would cover a dinner plate, and by then there are no knee marks.
        - see: A puddle of **sick** has been half covered with a paper towel.
          detail: It holds a shirt button, a wedding ring and the top joint of a finger. The thing that brought it up still had the manners to try to hide it.
    - pick:
        - see: A **chair** stands facing you, with a piece of raw meat on the seat.
          detail: It is a present from the werewolf, bitten into one portion for each survivor. It comes from one of tonight’s dead, and has a vaccination scar. Everyone’s stomach rumbles.
        - see: Three feet of **scaffolding pole** lie here, chewed at one end like a pencil.
          detail: The spit has not yet run off it. From somewhere close comes breathing, which stops whenever the survivors hold theirs, and starts again just after them.
        - see: A **slate** lies in your way, scored all over with the same few strokes.
          detail: Something with claws has tried eleven times to write SORRY. Each try is worse. The last goes through the slate, and the grit is still trickling.
        - see: A tuft of **grey hair** is caught on a nail, well above your heads.
          detail: It is as coarse as a yard brush, and warm. Whoever touches it feels their own scar pull towards it, and a tail beats twice against something nearby.

revelations:
  wolf:
    fork: wolf
    master: The werewolf is the headmaster, {master.formal}, who has known for three years.
    son: The werewolf is the teacher’s son, {son.first}, and she was trying to save him too.
    pupil: The werewolf is their classmate {pupil.first}, who has no idea.
  weakness:
    fork: weakness
    aniseed: Oil of aniseed leaves the werewolf rolling helplessly on the ground.
    birdsong: Birdsong starts to turn the werewolf back, and leaves it helpless.
    clothes: Thrown its own human clothes, the werewolf stops and tries to dress.
  twist:
    fork: twist
    blood: The cure does nothing until the werewolf’s own blood is added.
    forget: The cure wipes out every memory since the bite.
    litter: The werewolf thinks of the class as its young, and is after the cure instead of their lives.
  dead: Its victims lie awake in their graves until it dies. Curing it will not free them.

code:
  handouts: [rule, figures]
  kind: {fork: puzzle, cipher: cipher, order: order, clock: clock, sequence: sequence}
  source: {fork: puzzle, cipher: the homework sheet, order: the apparatus list, clock: the observation sheet, sequence: the combination record}
  things: [beaker, tripod, funnel, crucible, pipette, spatula, burette]
  events: [the rats stopped eating, the mixture boiled, the crystals formed, the filter split, the burner was put out]
