features:
  # The ledger
  - in: [vault]
    gives: {ledger: the ledger}
    reveals: [culprit]
    see:
      pick:
        - A fat green **ledger** lies squarely on a clean towel.
        - A **ledger** has swollen to twice the thickness of its spine.
    detail:
      fork: culprit
      manager: >-
        It ends with {clerk.first} and the survivors. The first person in it is “{keeper.last}, one, fixture”, initialled
        by {manager.formal}. The cover says: “Strike out at exit. One name must remain in charge.”
      clerk: >-
        It ends with {clerk.first} and the survivors. The first person in it is “{keeper.last}, one, old”, initialled by
        {clerk.first}. The cover says: “Strike out at exit. One name must remain in charge.”
      daughter: >-
        It ends with {clerk.first} and the survivors. The first person in it is “Dad, one. Reserved for {daughter.first}.
        Will collect.” The cover says: “Strike out at exit. One name must remain in charge.”

  # The way out
  - in: [exit]
    see:
      pick:
        - A length of **string** is tied across the way out, with a pen hanging from it.
        - A **pen** dangles from a string that bars the way out at knee height.
    detail: >-
      Only this pen, used here, strikes out names, one a {turn}. The struck-out can leave. Mr {keeper.last}
      {arrives} on the second {turn}. A card says: “Last name stays. Expected next week: {next}. Order more tags.”

  # The manager
  - id: manager
    in: [office, store, hide]
    mark: body
    tags: [corpses]
    see:
      pick:
        - A small, well-taped **carton** has a good shoe showing at each end.
        - A brown paper **parcel**, wearing spectacles, has leaked at one corner.
    detail:
      fork: culprit
      manager: >-
        It is {manager.formal}, the {chief}, folded in four. The tag says: “Fitting, one. Did not.” Tucked under the
        string is a pension form, filled in beautifully and never sent.
      else: >-
        It is {manager.formal}, the {chief}, folded in four. The tag says: “Tried to leave. Damaged in packing, my
        fault.” He has taped a week’s wages to it, to cover the breakage.

  # The means of stopping him
  - fork: weakness
    screws:
      in: [store, early]
      reveals: [weakness]
      see:
        pick:
          - A **jar of screws** has been bedded in rags, well away from any edge.
          - A big **pickle jar** full of screws has its lid taped down.
      detail: >-
        It holds three handfuls, saved over thirty-one years. The total on the label has been corrected nine times.
        Under it: “DO NOT SPILL. If these go over I have to drop everything and count.”
    sheet:
      in: [store, early]
      reveals: [weakness]
      see:
        pick:
          - Three green **dust sheets** lie folded, with a brick on top.
          - A bundle of green **dust sheets** has been pushed away with a pole.
      detail: >-
        There are three, darned and smelling of soap. The tag says: “For things that are finished with and can rest. Keep
        off self. Lost a whole afternoon.”
    stamp:
      in: [store, early]
      reveals: [weakness]
      see:
        pick:
          - A **rubber stamp** has been shut in a sandwich box, with a pair of tongs.
          - A wooden **hand stamp** lies on a nearly dry red pad.
      detail: >-
        It prints CHECKED, and has ink for three goes. The tag says: “Use tongs. Got some on my wrist and could not move
        for looking. I have not been checked. Nobody has checked me.”

  # The valuer, and the twist
  - in: [early, late]
    mark: body
    tags: [corpses]
    reveals: [twist]
    see:
      fork: twist
      claimed: A **dead valuer** has been rolled in corrugated card, with one arm out.
      receipt: A **body** in a good raincoat kneels in a heap of loose brown tags.
      unwanted: A **dead valuer** lies in the one spot that nobody has swept.
    detail:
      fork: twist
      claimed: >-
        Eleven names are inked up {valuer.formal}’s arm, and crossed off. The last is a dentist. The tag says: “Struck
        out, but came back. Goods must be claimed by someone who would come for them.”
      receipt: >-
        {valuer.formal} died searching them. The photographs in {valuer.his} wallet all have a gap in the middle. A
        note is pinned on: “Left without own tag, so nobody knows whose this is. KEEP YOUR RECEIPT.”
      unwanted: >-
        {valuer.formal}’s mouth is packed with a contract: all contents to be dumped, no list required. On it, in
        pencil: “Said a wicked thing. Had only to sign for it and say well done.”
