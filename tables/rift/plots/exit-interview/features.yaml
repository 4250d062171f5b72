features:
  - pick:
      - in: [open-plan]
        gives:
          staff: the clerks
        mark: person
        see: Six grey-faced **clerks** type without looking up, and one mouths “Hello.”
        detail: "Their screens have been dead for a fortnight. {senior.first} slides a note across: “Say we are wanted at a meeting.” Under the desks, they all have their outdoor shoes on."
      - in: [open-plan]
        gives:
          staff: the clerks
        mark: person
        see: Six hollow-eyed **people** sit among the empty desks, passing one form round and round.
        detail: Each initials it and hands it on. It is black with initials. Given any business reason to leave, they rise together, and Mrs Adeyemi goes back for her umbrella.
      - in: [open-plan]
        gives:
          staff: the clerks
        mark: person
        see: A **team briefing** is in progress, with six haggard listeners and no speaker.
        detail: They nod at intervals. The two Pats are holding hands inside a box file. All will follow anyone who announces a training course, and {deputy.first} asks if lunch is provided.
      - in: [open-plan]
        gives:
          staff: the clerks
        mark: person
        see: Six **staff** in paper hats are singing a birthday song, very softly.
        detail: The manager liked the first one, so it has been {senior.first}’s birthday for twelve days. The cake is a toner cartridge. They need only an excuse that sounds like work.
      - in: [open-plan]
        gives:
          staff: the clerks
        mark: person
        see: Six **voices** are telling dead telephones that somebody will look into it.
        detail: Without changing tone, {deputy.first} says, “And are you the rescue? And can you think of a reason for us to step out?” Nobody’s chair has been cold for nineteen days.
  - pick:
      - in: [vault]
        gives:
          gate_key: the gate key
        reveals: [price]
        see: A red **key** lies in an out tray, on top of a typed form.
        detail: It opens the tunnel gate. The form is Monnohan’s resignation. “Leaver returns all years since joining, and will not be followed. Staff who omit the interview will be visited at home.”
      - in: [vault]
        gives:
          gate_key: the gate key
        reveals: [price]
        see: A **key** hangs from a lever, with a long luggage label.
        detail: “Tunnel gate, spare. It follows staff for ever, a mile a day through solid ground. Or they sit the interview, and forget all since their first day. Let them choose. Monnohan.”
      - in: [vault]
        gives:
          gate_key: the gate key
        reveals: [price]
        see: Somebody has chalked two columns on the wall, and hung a **key** between them.
        detail: "It is for the gate. One column says “RESIGN: it eats every year since you joined.” The other says “DON’T: it comes after you, always.” Monnohan has ticked the first."
      - in: [vault]
        gives:
          gate_key: the gate key
        reveals: [price]
        see: A **staff handbook** lies here, with a heavy key for a bookmark.
        detail: The key fits the tunnel gate. Page ninety has been amended in sap. “Time since joining is company property, and is collected at the exit interview. Absentees will be followed up.”
      - in: [vault]
        gives:
          gate_key: the gate key
        reveals: [price]
        see: An army **mess tin** holds a key and a folded ration wrapper.
        detail: The key is tagged GATE. The wrapper says “Took the other one. No outrunning it, it tracks its own. Interview is the only way off the books, and costs your whole length of service. Memories, I mean.”
  - pick:
      - in: [exit]
        reveals: [price]
        see: A sergeant’s **jacket** lies folded beside a steel gate, with a note on top.
        detail: “Woke up in this after some interview. The form says I’m free to go. Not mine, I only enlist on Monday. Nor is the ring. J. Monnohan.” The gate needs its key.
      - in: [exit]
        reveals: [price]
        see: Two **chairs** face each other before a locked gate, and one has a photograph on it.
        detail: "The photograph shows Monnohan with a wife and sons. On the back: “Was holding this when my interview ended. Nice family. Hope they get it back.” His bootprints go out, and nothing follows them."
      - in: [exit]
        reveals: [price]
        see: A **shaving mirror** has been dropped at the foot of the army’s gate.
        detail: "Monnohan resigned here. Scratched beside it: “Form says I gave back 22 years and can go. WHO IS THAT OLD MAN.” The gate locked itself behind him, and his key went too."
      - in: [exit]
        reveals: [price]
        see: A **carriage clock** ticks on the ground, in front of a gate with one keyhole.
        detail: It is engraved “J. Monnohan, on his exit interview. Twenty-two years, received with thanks.” He left it, with his medals, having no idea whose they were.
      - in: [exit]
        reveals: [price]
        see: A gate bars the tunnel, and a **list** is tied to it with a bootlace.
        detail: "Monnohan wrote it before his interview. “You will forget 22 years. Your wife is Marnie. SEND HELP FOR CLAIMS.” Underneath, in a rounder hand: “Found this, think it’s somebody’s.” Only the key opens the gate."
  - in: [upper]
    id: tool
    mark: body
    tags: [corpses]
    reveals: [weakness]
    see:
      pick:
        - A **dead woman** in a navy suit sits against the wall, her shoes beside her.
        - A **woman’s body** hangs from above by grey cords, as upright as a coat.
        - A **corpse** with reading glasses on a chain has been tidied into a corner.
        - Under a drift of chaff lies a **woman** with a ladder in her tights.
        - A **body** lies curled on a coat, with a yellow note on its forehead.
    gives:
      fork: weakness
      pager:
        tool: the pager
      expenses:
        tool: the expenses forms
      stamp:
        tool: the leave stamp
    detail:
      fork: weakness
      pager:
        pick:
          - "{personnel.formal} weighs no more than a basket. Her pager is labelled “Bleep and throw. It HAS to answer. Three left.”"
          - This was {personnel.formal}, of Personnel. On her wrist is written “Pager = two rounds of peace”, with a tally. It is in her fist, showing three bars of battery.
          - The manager caught {personnel.formal} asleep. Her thumb is an inch from the test button of a pager, and her diary says “It never lets one ring.”
          - "{personnel.formal} has been emptied through the ear. A pager is taped to her palm, with a card. “If seized, press. It will put you down to take the call.”"
          - In {personnel.formal}’s handbag are a pager and a draft notice. “Staff are reminded that the manager cannot ignore a bleep. The battery is good for three.”
      expenses:
        pick:
          - "{personnel.formal} weighs no more than a basket. She has three pink expenses forms, clipped to a note. “Hand it one. It HAS to query them.”"
          - This was {personnel.formal}, of Personnel. On her wrist is written “Expenses stop it. Claim big.” Three blank forms are left on her pad.
          - The manager caught {personnel.formal} asleep. Three expenses forms are up her sleeve, and the stub of a fourth says “One yacht. Got me eleven floors.”
          - "{personnel.formal} has been emptied through the ear. Her folder holds three expenses forms and a card. “If seized, submit. It will put you down to check the total.”"
          - In {personnel.formal}’s handbag are three forms and a draft notice. “Staff are reminded that the manager can do nothing else while disputing expenses.”
      stamp:
        pick:
          - "{personnel.formal} weighs no more than a basket. Her rubber stamp says ON LEAVE, and its label says “On the skin. It can’t find you until it dries.”"
          - This was {personnel.formal}, of Personnel. Both arms are printed ON LEAVE from wrist to shoulder. The stamp is in her fist, tagged “Hides you from it while wet.”
          - The manager caught {personnel.formal} asleep, once the ink had dried. Her ON LEAVE stamp lies by her diary, which says “Felt right past me again.”
          - "{personnel.formal} has been emptied through the ear. She has a self-inking stamp, ON LEAVE, and a card. “If seized, apply. It will put you down and wonder where you went.”"
          - In {personnel.formal}’s handbag are a stamp and a draft notice. “Staff are reminded that the manager cannot detect anyone freshly marked ON LEAVE.”
  - in: [lower]
    id: chief
    mark: body
    tags: [corpses]
    reveals: [cause]
    see:
      pick:
        - A **man in his underwear** has been folded into an archive box.
        - A **mail sack** has burst here, and a bare grey foot sticks out.
        - A flat **body** in socks lies on the floor, punched twice down one side.
        - A long **parcel** marked FOR STORAGE has a moustache showing at one end.
        - A dry **corpse** in a vest is bound up in pink legal tape.
    detail:
      fork: cause
      head:
        pick:
          - "The temps carried {head.formal} down here. The key to Claims is in his sock, with his own memo: “The alarm is a drill. Door stays locked until we hit target.”"
          - It is {head.formal}, without his suit. Stapled to him is a petition from seventeen staff, begging him to unlock the door for the evacuation. He has written “After month end.”
          - "{head.formal} has been archived with his dictating machine. It says “Ignore the sirens, people. I’ve locked us in so that we can focus.”"
          - This is {head.formal}. His cover sheet, filled in by a clerk, gives the cause of loss as “Locked us in while the buses left.”
      deputy:
        pick:
          - The temps carried {head.formal} down here. A slip is pinned to him. “Suggest this one first. I did pot you, remember. Yours, {deputy.first}.”
          - It is {head.formal}, without his suit. Stapled to him is a ranking of all the staff in {deputy.first}’s writing, headed “Feeding order”. A plant label is clipped to it.
          - "{head.formal} has been archived with his dictating machine. It says “{deputy.first}, that thing you brought in has got enormous. Why are you pointing at me?”"
          - This is {head.formal}. His cover sheet has boxes for “Grown by” and “Nominated by”, and {deputy.first} has initialled both.
      caller:
        pick:
          - The temps carried {head.formal} down here, with the army’s copy of the fire roll. {caller.first} has ticked all eighteen names as safely out, in one stroke.
          - It is {head.formal}, without his suit. Stapled to him is a fax from the army. “No search planned. Your warden, {caller.last}, confirms Claims is empty.”
          - "{head.formal} has been archived with his dictating machine. It says “{caller.first}, you told them we’d all left? Without looking? Then who is coming?”"
          - This is {head.formal}. In his fist is a bus pass in {caller.first}’s name, wrapped in a note. “I signed you all out so I could catch it. Please don’t tell them.”
  - fork: twist
    hollow:
      pick:
        - in: [lower, excavation]
          reveals: [twist]
          tags: [corpses, body horror]
          see: A **bin bag** has been left here, knotted with grey fibre and oddly heavy.
          detail: It holds everything from inside {junior.first} the trainee, bones and all, in labelled envelopes dated {day-6.date}. Only the skin was kept. Whatever wears it is stalks.
        - in: [lower, excavation]
          reveals: [twist]
          tags: [corpses, body horror]
          see: Five **practice faces** are pegged on a line, each better than the last.
          detail: "They are woven from stalks, and all are the trainee’s. A sixth peg holds a note in sap: “Easier to use original.”"
        - in: [lower, excavation]
          reveals: [twist]
          tags: [corpses, body horror]
          see: A **flowerpot** as big as a dustbin stands empty, with two footprints in the soil.
          detail: Its label says “{junior.first}, cutting, for planting out.” The real trainee’s skull is in the bottom, for drainage.
        - in: [lower, excavation]
          reveals: [twist]
          tags: [corpses, body horror]
          see: A **flip chart** shows an arrow running from the tower to some little tents.
          detail: It is headed EXPANSION. The trainee’s photograph rides on the arrow, with roots drawn below the collar and the word “Replaced”.
        - in: [lower, excavation]
          reveals: [twist]
          tags: [corpses, body horror]
          see: A **skeleton** with a new lunch box has been stacked here, small bones on top.
          detail: The lunch box says {junior.first}, and has a good-luck note from home. So the trainee in Claims is something else.
    hired:
      pick:
        - in: [lower, excavation]
          reveals: [twist]
          see: A row of new **mugs** stands here, one with each survivor’s name.
          detail: Each holds a slip. “Your promise has been accepted. Service counts from five years ago. Your contract is in my breast pocket, and binds while it is in one piece.”
        - in: [lower, excavation]
          reveals: [twist]
          see: Some **carbon paper** has blown here, and your own names shine on it.
          detail: It was used for contracts of employment, backdated five years and signed “by telephone”. A footnote says “Sole copy held on manager’s person. Void if torn.”
        - in: [lower, excavation]
          reveals: [twist]
          see: A **situations vacant** card has FILLED written across it, still wet.
          detail: “Clerks wanted. To apply, promise to come.” The small print says that contracts are kept in the manager’s top pocket, and that there are no duplicates.
        - in: [lower, excavation]
          reveals: [twist]
          see: A bundle of **payslips** lies here, and the top one is yours.
          detail: There are five years’ worth for each survivor. Hired by telephone today, they say, for as long as the contract in the manager’s pocket remains whole.
        - in: [lower, excavation]
          reveals: [twist]
          see: Empty **suits** have been laid out side by side, in your sizes.
          detail: "The tickets say “New starter, verbal acceptance, 4 p.m.” A checklist ends with “Contracts: in my pocket. Do not let them tear.”"
    lanyards:
      pick:
        - in: [lower, excavation]
          reveals: [twist]
          tags: [body horror]
          see: A **lanyard** is crawling across the floor like a caterpillar.
          detail: Monnohan drew it from his own neck, and left tweezers and a note. “It’s a leash. Slow and steady gets the root out.” A hair-fine thread runs from it into the ceiling.
        - in: [lower, excavation]
          reveals: [twist]
          tags: [body horror]
          see: A **seed tray** holds rows of blue ribbons, just coming up.
          detail: They already say {firm}. Each has a barbed root at the back, sized for a neck, and a thread for reeling in. Pulled, it spreads; stroked, it slides free.
        - in: [lower, excavation]
          reveals: [twist]
          tags: [body horror]
          see: A **scrape** runs along the floor and straight up the wall.
          detail: The manager reeled Monnohan back here by his lanyard. He has chalked “They ROOT. Ease them out before you run.”
        - in: [lower, excavation]
          reveals: [twist]
          tags: [body horror]
          see: A **staff pass** lies in a dried splash, with eight inches of root attached.
          detail: The root has the shape of the top of a spine. Monnohan’s note says “Should have gone slower. All the clerks have these, and it can wind them in.”
        - in: [lower, excavation]
          reveals: [twist]
          tags: [body horror]
          see: Seven fine **threads** run along the wall, humming like fishing lines.
          detail: Each ends in a clerk’s lanyard, rooted at the nape. Cut ones rejoin. A first aid leaflet is tucked behind them, open at the removal of ticks.
traces:
  - in: [safe-room]
    see: The **telephone** has one button worn blank, marked CLAIMS.
    detail: Ringing it gets the hold music, hummed. After a minute a voice says “I hear you,” and goes on humming.
  - in: [safe-room]
    see: A **tally** of missed calls blinks on a little grey screen.
    detail: There are 412, all from one extension. They stop for lunch.
  - in: [sky-lobby]
    see: A **floor directory** has lost every firm but one.
    detail: The other letters have been pushed out from behind and reused. All eighty floors now say CLAIMS.
  - in: [sky-lobby]
    see: A pair of **tights** has been knotted across the way at shin height.
    detail: "{personnel.formal} hoped to trip it. It untied one end, went through, and tied it up again."
  - in: [sky-lobby, lift-lobby]
    see: A **rubber plant** has been strangled, and its pot taken over.
    detail: The manager does not tolerate rivals. A small grey shoot stands in the soil, with the old plant’s label.
  - in: [boardroom]
    see: The **minutes** of the last board meeting run to two lines.
    detail: The directors resolved to leave by helicopter, and to thank the staff for their flexibility.
  - in: [boardroom, corner-office]
    see: A **report** bound in grey fibre has been left for the directors.
    detail: The manager sends one up every Friday. Costs are down by eleven. It is waiting to hear.
  - in: [corner-office]
    see: A **hole** in the carpet is ringed with small, respectful dents.
    detail: The manager comes up here to knock and wait. It believes that there is someone above it, and is afraid of them.
  - in: [sky-bar]
    see: A **booking card** reserves a table for Claims, party of eighteen.
    detail: It was for {senior.first}’s long-service drinks. Somebody has rung up eleven times to reduce the number.
  - in: [sky-bar]
    see: One **gin and tonic** stands on a coaster, beside exact change.
    detail: "{personnel.formal} stopped here on her way up. It was her first in nine years, and she left half."
  - in: [terrace]
    see: Hundreds of **paper aeroplanes** have blown up here on the draught.
    detail: All are claim forms from the middle floors. Under “Nature of loss”, each says HELP.
  - in: [terrace]
    see: An army **rope** lies in a heap, cut at the top.
    detail: "Monnohan’s helicopter left in a hurry. He has weighted a note under it: “Heard a phone. Back shortly.”"
  - in: [gym]
    see: A **whiteboard** ranks the Claims five-a-side team.
    detail: Four of the five have been wiped off with something bristly. The fixture for next week has been confirmed.
  - in: [gym, upper]
    see: A **trust exercise** has been chalked out, with a cross to fall from.
    detail: The manager read about them, and tried it with a temp. The temp is still lying there in pieces.
  - in: [upper]
    see: A **court shoe** has been wedged in a vent, heel first.
    detail: "{personnel.formal} was blocking every hole behind her. A stalk has grown through the toe and died."
  - in: [upper]
    see: An **internal envelope** lies here, readdressed nine times.
    detail: Inside is a request to evacuate Claims. It has been returned for a cost code.
  - in: [lift-lobby]
    see: A **clocking machine** has eighteen cards in its rack.
    detail: All were punched in on {day-19.date}. Eleven have been punched out, with teeth marks.
    tags: [teeth]
  - in: [lift-lobby]
    see: A line of **sticky tape** crosses the floor, with toe prints along it.
    detail: It is as far as staff may go. The carpet on the near side is worn through.
  - in: [open-plan]
    see: A **swear box** is crammed with notes, watches and a wedding ring.
    detail: Screaming counts. {senior.first} keeps a record of who is behind.
  - in: [open-plan]
    see: Eleven **desks** have been cleared, and given a small plant each.
    detail: The plants are grey, and turn towards anyone who says the right first name.
  - in: [copy-room]
    see: A stack of **photocopies** shows one hand, over and over.
    detail: "{caller.first} makes one each morning, to check for stalks. The ring gets looser towards the top."
  - in: [copy-room]
    see: A **height chart** has been pencilled low on the wall.
    detail: It is {caller.first}’s guess at how much a child of four grows in nineteen days. It allows a foot.
  - in: [tea-room]
    see: A **yoghurt** stands by itself, labelled DESMOND’S, DO NOT TOUCH.
    detail: Desmond was eaten twelve days ago. Seven starving people have not touched it.
  - in: [tea-room]
    see: A **recipe** is pinned up for soup made from envelopes.
    detail: Mrs Adeyemi recommends the brown ones. Somebody has added “Take the windows out first.”
  - in: [washroom]
    see: A **timer** by the door is set to four minutes.
    detail: When it rings, a stalk comes up each plughole and taps. The clerks come here in turn to cry, and have got it down to three.
  - in: [washroom]
    see: Two **toothbrushes** cut from a doormat share one paper cup.
    detail: Both are marked PAT. A heart has been drawn on the cup, and disguised as a pie chart.
  - in: [server-room]
    see: Grey **roots** have been run along the cable trays and neatly tied.
    detail: This is how it gets between floors. They are labelled, which the real cables never were.
  - in: [server-room, middle]
    see: A **screen** shows one unsent message, to All Staff.
    detail: It is from {personnel.formal}. “Do not resign until I have found out what it means by that.”
  - in: [middle]
    see: A **holiday planner** has been extended along the wall with extra sheets.
    detail: It runs for sixty years. Nobody has a day off, and {junior.first}’s line goes on longest.
  - in: [concourse]
    see: A **shoe repairer’s** counter bell has been rung flat.
    detail: The manager sends a temp down daily with the same pair. It has left the money each time.
  - in: [concourse, atrium]
    see: A **florist’s bucket** holds eleven wreaths made of cable ties.
    detail: The temps bring one down after each meal. The cards say “Sorry you’re leaving.”
  - in: [atrium]
    see: A **muster point** sign has a clipboard hanging under it.
    detail: Every other department stood here on {day-19.date}. A space the size of eighteen people was left out of politeness.
  - in: [atrium]
    see: A heap of **sandwiches** has gone green in its delivery crate.
    detail: The label says “Claims, working lunch.” It has been sixty floors below them all this time.
  - in: [atrium, lower]
    see: '**Bullet holes** cross the ceiling in a line, each plugged with grey fibre.'
    detail: Monnohan fired as it followed him. It made good the damage, and has docked his pay.
  - in: [security]
    see: One **monitor** plays the same minute of {day-3.weekday} night.
    detail: Claims is unguarded, with its door wide open. Seven people look at it. One begins to rise, and adjusts the chair instead.
  - in: [security]
    see: A **lost property** box is full of spectacles, each with a tag.
    detail: The temps hand them in. The manager is scrupulous about anything that it cannot digest.
  - in: [cafe]
    see: A **tray of cups** has been set out, with eighteen names on them.
    detail: A temp fetches the round every morning. The cups hold soil.
  - in: [cafe]
    see: A **loyalty card** lies here, one stamp short of a free coffee.
    detail: It is Mrs Adeyemi’s. Given it back, she puts it in her purse and walks a little faster.
  - in: [chemist]
    see: A **prescription** waits in a bag, marked for {senior.first} {senior.last}.
    detail: It is for sleeping tablets, first ordered the week after a funeral. The clerk says that it has been a help, having so much on.
    tags: [drugs]
  - in: [chemist]
    see: Every bottle of **plant food** has been emptied and lined up.
    detail: The manager sent for them. It left a requisition slip, under “Entertaining”.
  - in: [car-park]
    see: A **hatchback** has two identical flasks on its dashboard.
    detail: It is the Pats’. The atlas is open at the coast, with a bungalow ringed.
  - in: [car-park]
    see: A **reserved space** has been swept, and its name plate polished.
    detail: It was {head.formal}’s. The manager has no car, but comes down to stand in it.
  - in: [platform, terminus]
    see: '**Bootprints** go along the edge, followed by prints of polished shoes.'
    detail: The boots are running. The shoes are not, and they gain.
  - in: [platform, ticket-hall]
    see: A **recruitment poster** has been pasted over with a hand-drawn one.
    detail: It shows a haystack with its arms round some stick people. “Grow with us.” Their mouths are perfect circles.
  - in: [signal-room]
    see: A **cassette label** is covered in names and dates, in tiny capitals.
    detail: Monnohan sat here for an hour, listing birthdays, addresses and the name of a dog. He forgot to take it.
  - in: [signal-room]
    see: The **cable duct** has been stuffed with army socks and taped over.
    detail: It gained Monnohan ten minutes. The socks have been pushed out again, and paired.
  - in: [excavation]
    see: A grey **taproot** comes out of thin air and goes into the roof.
    detail: This is the manager’s end of the rift. Ordinary cuts and burns close as you watch. On the other side, faintly, thousands of telephones are ringing.
  - in: [excavation]
    see: Dry **seed cases** the size of briefcases lie about, all but one unopened.
    detail: The rest fell on bare rock, with nobody to manage, and died.
  - in: [pump-room]
    see: A **gauge** has been marked in sap with a rising line.
    detail: The manager drinks from the sump, and has set the pumps a target.
  - in: [tunnel-mouth, terminus]
    see: An army **notice** promises tea and blankets, two miles on.
    detail: Under it someone has written, in a boy’s round hand, “Does anyone know how I get to my mum’s?” It is signed Jared.
  - in: [tunnels]
    see: A **paper cup** of water stands beside a box of tissues.
    detail: The manager set them out for Monnohan, in case he needed a moment. It likes to do these things properly.
  - fork: cause
    head:
      in: [middle]
      see: A **fire bell** has been stuffed with a silk handkerchief.
      detail: The monogram is {head.formal}’s. He found the noise bad for concentration.
    deputy:
      in: [middle]
      see: A small **watering can** has a ribbon round its spout.
      detail: The tag says “Team leader’s, please return.” It was big enough for the first morning.
    caller:
      in: [middle]
      see: A **bus timetable** has been torn into very small pieces.
      detail: "{caller.first} does a little more each day. One departure was ringed."
