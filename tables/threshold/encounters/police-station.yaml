# Quick encounters in a police station. The format is in docs/plots.md.
situations:
  - title: Identity parade
    sites: [police-station]
    foes: zombie
    count: 3
    noticed: Beyond the glass, five men in grey coats stand against a height chart, holding numbers. All five are drooling.
    text: Numbers two and five are alive, and have been copying the other three since last night. The zombies still shuffle through whatever the microphone tells them. Five’s knees are going. Whoever obeys too briskly will be noticed and pulled down.
    ground: The line is 5 spaces long, with the door beside number one. A Piercing shot from there hits everybody. Telling the living from the dead takes Forensics DC 8.
    way_round: Dismiss the living by number, in a sergeant’s bored voice (Persuade DC 8 each). A failure brings the whole line out through the door.
    leaves: Five was paid to make up the numbers. Two did the burglary, and can describe the inside of the company’s depot.
    tags: [corpses]

  - title: Arresting officer
    sites: [police-station]
    foes: zombie
    count: 1
    noticed: A woman is walking briskly round a pillar, one arm stretched out behind her. “Don’t stop me,” she says as she passes.
    text: She is handcuffed to the constable who arrested her, and stays ahead of his teeth by keeping the pillar between them. The key is in his breast pocket. She wants a promise that nobody will open her holdall.
    ground: The charge room is 6 spaces square. The pair pass any spot once a turn. Cones and lines hit both, and so does any shot whose damage die shows 1.
    way_round: Walk beside her and pick the cuff (2 AP, Lockpicking DC 8). Each failure gives him a Grasp at the picker.
    leaves: The holdall is full of the company’s shredded paper, a third of it taped together. She has also stolen {loot}.
    tags: [corpses]

  - title: The padded man
    sites: [police-station]
    foes: hound
    count: 3-4
    noticed: In the yard, a hugely fat figure is being dragged about by the sleeves. It raises its head and wishes you good evening.
    text: The dog handler is inside the training suit, with {foes} hanging off him. He is unhurt so far, and offers to keep them busy while the party crosses. He does not mention that the seam at his neck has gone.
    ground: The yard is 16 spaces across, with an open kennel run halfway. The suit lasts four more turns. Dragging him costs 1 AP a space. Alertness DC 8 spots the seam.
    way_round: Take his offer, and he dies. Or drag him into the run, unzip him and slam the gate on suit and dogs (Athletics DC 10).
    leaves: The dogs were a gift from the company, with a photographer present. Every officer who patted one is now off sick.
    tags: [animals]

  - title: Preserve the scene
    sites: [police-station]
    foes: relapse
    count: 1
    noticed: Tape is strung across the canteen. A body lies face down, a good yard from its chalk outline. There are three outlines.
    text: An exhausted detective keeps redrawing the chalk and blaming people for moving his evidence. The body is a relapse, nearly mended. It springs in three turns, at whoever is closest. He will draw his handgun on anyone who tampers with it.
    ground: The canteen is 9 spaces by 6. Bolted tables stop a Lunge. The body is 2 spaces from him and 4 from the deep fryer, whose oil (2 AP) leaves a target Burning.
    way_round: Show him that the exit wound has healed (Forensics DC 6), and he helps heave it into the cold store. The station’s food goes with it.
    leaves: His notebook times each movement exactly. He has also bagged and labelled {loot}, and wants a signature for it.
    tags: [corpses, fire]

  - title: Suspicious package
    sites: [police-station]
    foes: carrier
    count: 1
    noticed: A very large man waits at the front desk, hat in hand. His buttons are lying about the lobby. “I’d like to hand myself in.”
    text: He has hooked his belt over the counter rail, because his legs keep making for the thirty people sheltering upstairs. The belt is on its last hole. The bomb squad’s tracked robot is parked by the door, and he has been looking at it hopefully.
    ground: The stairs are 4 spaces from him, and the blast bin in the forecourt is 12. The belt holds for three turns. A Burst indoors reaches the ventilation and leaves everyone upstairs Poisoned.
    way_round: Give him the robot to hug and steer both into the bin (Pilot DC 8). On a failure he lets go, beside the stairs. The robot is lost.
    leaves: His signed statement says that eleven others got off the same coach, and lists their stops.
    tags: [body horror]

  - title: Ring numbers
    sites: [police-station]
    foes: courier
    count: 5
    noticed: The gun safe has a note on it. “Changed it to the number on the white one. Ha ha.” Overhead, something coos.
    text: Five couriers, seized in a raid, have escaped into the property store. Four are grey. The white one wears the combination on its leg. A broken skylight is stuffed with a coat, and they are steadily picking the coat out.
    ground: The store is 8 spaces by 4, with girders 3 spaces up. The coat falls in three turns and they all leave. A cone or blast ruins the ring.
    way_round: Lie still beneath the girder and read the ring (Alertness DC 10). Each try takes a turn, and each failure draws a Jab.
    leaves: The raid’s paperwork was withdrawn the same afternoon, by fax. The safe has been nearly emptied, but holds {loot}.
    tags: [animals, needles]

  - title: Chin straps
    sites: [police-station]
    foes: steeplejack
    count: 1
    noticed: A crate of riot helmets stands at the corridor’s mouth. Chalked on the wall is “WEAR ONE. DO NOT DO IT UP.”
    text: The night shift has learned to pay a toll. The steeplejack above this corridor takes a loose helmet, wrings it, and is content for two turns. There are three helmets left. A sergeant at the far end shouts that she needs one to get home.
    ground: The corridor is 18 spaces long. A loose helmet cancels one Snatch, and is gone. Poking out a tile (1 AP) shows the steeplejack to anyone within 3 spaces.
    way_round: Run in a bunch behind one helmet held up on a mop (Athletics DC 6 each). Anyone who fails is still out there when it loses interest.
    leaves: Above the tiles are nineteen helmets, arranged like eggs, two of them occupied. The nest also holds {loot}.
    tags: [gore]

  - title: Exhibit F
    sites: [police-station]
    foes: pipette
    count: 2-3
    noticed: A seized drug laboratory has been reassembled for the jury, every piece with a label. The room smells of pear drops.
    text: Among the retort stands are {foes}, which a short-sighted clerk has labelled along with the rest. The flasks are full of ether. A blue herb, seized by mistake, is thriving under a lamp at the back.
    ground: The herb is 7 spaces in, down an aisle 1 space wide. Any gunshot lights the ether, and everyone inside must Dodge DC 8, or take 2d6 and start Burning.
    way_round: Check the labels against a real still (Pharmacy DC 8) to see which stands are surplus. Crawling under their benches means leaving two-handed weapons at the door.
    leaves: The labels run to Exhibit R, and R is an empty egg case. It was signed out to the courthouse for a day.
    tags: [drugs, fire, insects]
    cramped: true

  - title: Crowd control
    sites: [police-station]
    foes: bailiff
    count: 1
    noticed: Every patrol car in the garage has had its doors taken off. Something is starting on the van, and the van is swearing.
    text: A mechanic is locked in the prisoner van, whose armoured door will stand three more charges. Across the garage is the water cannon, with a quarter of a tank. That is also the only clean water left in the building.
    ground: The cannon is 8 spaces from the van and holds three shots. Each (2 AP, Heavy Weapons DC 8) shoves everything in a line back 2 spaces and spins the bailiff round.
    way_round: Slip into the van’s cab and reverse the bailiff into the inspection pit (Drive DC 10). The van stays on top of it for good.
    leaves: The mechanic saw it delivered on Friday, on a month’s free trial. Her tool cage holds {loot}.

  - title: Spare badge
    sites: [police-station]
    foes: auditor
    count: 1
    noticed: Paper rustles on the cell block stairs. A sergeant hurries past in his shirt, and there are two pinholes over his pocket.
    text: The sergeant was on the company’s payroll. He has pinned his badge on a drunk asleep in cell four. The auditor will reach the cell in three turns and needs two more for the bars. The sergeant offers the armoury key for the party’s silence.
    ground: The block is 12 spaces by 2, and the auditor fills its width. The sleeper lies 1 space inside the bars. Whoever holds the badge is next, and throwing it costs 1 AP.
    way_round: Open the cell (Lockpicking DC 8) and drop the badge down the drain. The auditor digs after it all night, through the water main.
    leaves: The sergeant glances at the evidence room whenever he lies (HUMINT DC 8). The real armoury key is there, with his payslips.
    cramped: true
