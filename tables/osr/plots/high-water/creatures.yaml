# The drowned are the town's own dead. The cultists are their families.
scenes:
  - foes: drowned
    count: 1
    see: A **trawlerman** stands wringing out his cap, and the water never slackens.
    detail: "{Foes} feels every passing face for {prisoner.first}’s, and holds on to any that flinches. Keeping still for it takes a Willpower check."
    tags: [corpses]
  - foes: drowned
    count: 1
    see: A **young woman** in a bathing cap swims slowly through the fog, at chest height.
    detail: "{Foes} is still making for the shore, and climbs anyone upright as she would a rescuer. Crawl underneath, or throw her something that floats."
    tags: [corpses]
  - foes: drowned
    count: 1
    see: A **man** with no face left is combing his hair, very carefully.
    detail: "{Foes} is going to see his wife, and turns to ask how he looks. Any kind answer (Acting) gets them by. Silence makes him come closer, to be seen better."
    tags: [corpses]
  - foes: drowned
    count: 1
    see: A **woman** in a sodden nightdress is rocking a bundle of weed.
    detail: "{Foes} lost her grip on the baby in the flood of 1953, and will never let go of anything again. She seizes any hand that comes within reach. Keep them in pockets."
    tags: [corpses, children]
  - foes: drowned
    count: 1-2
    see: Something lies under a heap of **fishing net**, and the net is inching towards you.
    detail: "Tangled in it: {foes}. Whoever steps on the mesh is grabbed by the ankle. Jump clears it. Cutting the net earns a wet nod, and free passage."
    tags: [corpses]
  - foes: drowned
    count: 1-3
    indoors: true
    see: Water drips from overhead, where **sea boots** hang down out of the fog.
    detail: "Floating against the ceiling, after the last of the air: {foes}. Anyone who speaks is hauled up for the breath in them. Cross with mouths shut."
    tags: [corpses, drowning]
  - foes: drowned
    count: 2-4
    see: "{N} **men** in cork jackets sit one behind another, rowing with no boat."
    detail: "{Foes} were the lifeboat crew, and mean to save somebody. They drag passers-by aboard and hold them face down. Hail them with a bearing, and they row off along it."
    tags: [corpses, drowning]
  - foes: drowned
    count: 2-6
    see: "{N} dripping **figures** shuffle along, each with a hand on the shoulder in front."
    detail: "{Foes} have lost the diver’s line, and are whimpering. They clutch at anything warm. Put any rope in the leader’s hand, and they follow it away."
    tags: [corpses]
  - foes: drowned
    count: 2-3
    see: "{N} swollen **people** stand pressed round a dropped torch, with their eyes wide open."
    detail: "{Foes} have seen no light for a year. They ignore anyone who passes in the dark, and go for anyone who carries a brighter one."
    tags: [corpses]
  - foes: drowned
    count: 2-5
    see: "{N} **fishermen** in matching jerseys are holding a constable’s head in a bucket."
    detail: "{Foes} are asking him where the prisoner is, and do not understand why he has stopped answering. Sneak gets past while they wait. Naming any room sends them there."
    tags: [corpses, drowning]
  - foes: cultist
    count: 1
    see: An **old lady** in a yellow oilskin is unscrewing a flask, with a knife under her arm.
    detail: "{Foes} offers drugged cocoa (save, or be at −2 for an hour), and stabs if called a murderer. Asked who she has coming, she sits down and talks about him until dawn."
    tags: [drugs]
  - foes: cultist
    count: 1
    see: A **man** in an oilskin and a bank tie kneels here, slitting sandbags.
    detail: "{Foes} is weeping with the effort, and has not heard them. Sneak passes him. Caught, he offers to forget their mortgages, then lunges."
  - foes: cultist
    count: 1
    see: A **girl** of twenty, in an armband, holds a carving knife in both hands.
    detail: "{Foes} was widowed in June, and tonight would be her first visit. She cannot be frightened off. Persuade moves her, if they promise not to harm the diver."
  - foes: cultist
    count: 1-2
    see: A **voice** in the fog is calling “{prisoner.first}, dear,” as one calls a cat.
    detail: "Behind it, with a sack and a clothes line: {foes}. Anyone in an oilskin, or who calls out the same, is taken for a fellow searcher."
  - foes: cultist
    count: 2-4
    see: "{N} **neighbours** in oilskins are practising with a stretcher that has a great many straps."
    detail: "{Foes} would like a volunteer, to get the buckles right. They take turns to lie on it, and can be passed while one is strapped in and the rest are arguing."
  - foes: cultist
    count: 2-6
    see: "{N} **people** in black armbands are singing a hymn, and fanning the fog onward with trays."
    detail: "{Foes} are making a road for their dead, and draw knives if it is blocked. Proof that the draw was rigged sends them off. So does Intimidate, for ten minutes."
  - foes: cultist
    count: 2-3
    see: "{N} **pensioners** in oilskins are working along the ground with a tape measure."
    detail: "{Foes} are checking that a struggling woman can be carried through here. They ask the party to hold the end. Anyone who does is thanked and let by."
  - foes: cultist
    count: 1
    see: A **schoolmaster** sits with blue lips, holding an armful of wet, empty clothes.
    detail: "{Foes} met his son here, and was pushed aside, since the dead may greet nobody until she is fetched. He attacks whoever admits to guarding her. Say nothing."

wandering:
  - {foes: drowned, count: 1, text: "{Foes} knocks three times on the nearest thing, and then on the hindmost survivor’s back.", tags: [corpses]}
  - {foes: drowned, count: 2-3, text: "{Foes} rise out of a puddle an inch deep, as if climbing steps.", tags: [corpses]}
  - {foes: drowned, count: 2-4, text: "{Foes} wade up, still roped together as they were on deck.", tags: [corpses]}
  - {foes: drowned, count: 1, text: "{Foes} in a flying jacket asks, in bubbles, whether anybody has told his mother.", tags: [corpses]}
  - {foes: drowned, count: 1-2, text: "A cold hand slips into someone’s own. Keeping pace in the fog: {foes}.", tags: [corpses]}
  - {foes: cultist, count: 1, text: "The lady from the wool shop asks for the lavatory, keeping one hand behind her. She counts as {foes}."}
  - {foes: cultist, count: 2-3, text: "{Foes} come with a wheelchair, a rug and a roll of sticking plaster."}
  - {foes: cultist, count: 2-4, text: "{Foes} hold up framed photographs, and advance behind them."}
  - {text: "The foghorn sounds. Two hundred voices answer it, from just outside."}
  - {text: "Everyone’s mouth fills with salt water, once."}
  - {text: "A wheezing that they had all stopped noticing misses a stroke. Outside, a crowd moans until it resumes."}
  - {text: "A shoal of sprats passes through the fog at eye level, and scatters from something behind."}
  - {text: "A loudhailer reads out what each survivor has had from the town: a job, a loan, a casserole."}
  - {text: "Something long scrapes over the roof. It is the keel of a boat."}
