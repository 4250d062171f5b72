features:
  # The ledger
  - pick:
      - in: [vault]
        gives: {ledger: the ledger}
        reveals: [culprit]
        see: A fat green **ledger** lies squarely on a clean towel.
        detail: >-
          It ends with {clerk.first} and the survivors. The first person in it is {entry}. The cover says: “Strike out at
          exit. One name must remain in charge.”
      - in: [vault]
        gives: {ledger: the ledger}
        reveals: [culprit]
        see: A **ledger** has swollen to twice the thickness of its spine.
        detail: >-
          After twenty thousand objects comes {entry}. From there on it is people, down to the party. A bookmark reads:
          “Deletions at the exit only, leaving one name to lock up.”
      - in: [vault]
        gives: {ledger: the ledger}
        reveals: [culprit]
        see: An open **ledger** rises and falls slightly, like someone asleep.
        detail: >-
          Touching a survivor’s line makes their wrist ache. A much-thumbed page has {entry}. Every page is headed “Use pen
          at exit. Last name stays.”
      - in: [vault]
        gives: {ledger: the ledger}
        reveals: [culprit]
        see: A **ledger** has been tucked up in a blanket, with its ribbon showing.
        detail: >-
          The ribbon marks {entry}. The survivors’ names are last, and still wet. Pasted inside is a rule that all but one
          may be struck out, at the exit.

  # The way out
  - pick:
      - id: pen
        in: [exit]
        see: A length of **string** is tied across the way out, with a pen hanging from it.
        detail: >-
          Only this pen, used here, strikes names from the ledger. The struck-out can leave. A card says: “Last name stays.
          Expected next week: {next}. Order more tags.”
      - id: pen
        in: [exit]
        see: A red **pen** is chained to a lectern that faces the way out.
        detail: >-
          Nothing else will cross out a name, and it is dry anywhere but here. Anyone still listed who walks on finds
          themselves walking back. A diary on the lectern has {next} down for next week.
      - id: pen
        in: [exit]
        see: A **sign** saying GOODS OUT stands at the way out, with a pen clipped on.
        detail: >-
          Names must be struck from the ledger on this spot, with this pen. The ground is worn into a loop by people
          who tried without. New tags lie ready in a box, labelled for the {next} due next week.
      - id: pen
        in: [exit]
        see: At the way out, a **fountain pen** stands in a jam jar, on a stool.
        detail: >-
          It is tagged “For striking out, here and nowhere else”, which is true. Under the jar, a docket says to expect
          {next} in a week. Mr {keeper.last} has added: “Will need a bigger book.”

  # The manager
  - pick:
      - id: manager
        in: [office, store, hide]
        mark: body
        tags: [corpses]
        see: A small, well-taped **carton** has a good shoe showing at each end.
        detail: It is {manager.formal}, the {chief}, folded in four. {packed}
      - id: manager
        in: [office, store, hide]
        mark: body
        tags: [corpses]
        see: A brown paper **parcel**, wearing spectacles, has leaked at one corner.
        detail: The {chief}, {manager.formal}, has been made to fit the paper. {packed}
      - id: manager
        in: [office, store, hide]
        mark: body
        tags: [corpses]
        see: An **umbrella** is taped to a box file, which smells and will not quite shut.
        detail: This is the first of nine files that hold {manager.formal}, the {chief}. {packed}
      - id: manager
        in: [office, store, hide]
        mark: body
        tags: [corpses]
        see: A roll of **carpet** has a well-cut head of hair at its centre.
        detail: It is rolled far too tightly to have the {chief} inside, but {manager.formal} is all there. {packed}

  # The means of stopping him
  - fork: weakness
    screws:
      pick:
        - in: [store, early]
          gives: {tool: the jar of screws}
          reveals: [weakness]
          see: A **jar of screws** has been bedded in rags, well away from any edge.
          detail: >-
            It holds three handfuls, saved over thirty-one years. The total on the label has been corrected nine times.
            Under it: “DO NOT SPILL. If these go over I have to drop everything and count.”
        - in: [store, early]
          gives: {tool: the jar of screws}
          reveals: [weakness]
          see: A big **pickle jar** full of screws has its lid taped down.
          detail: >-
            There are enough to throw three times. Round it are the marks of two huge knees. The lid says: “Once these are
            on the floor I am no good for anything until I have the total.”
    sheet:
      pick:
        - in: [store, early]
          gives: {tool: three green dust sheets}
          reveals: [weakness]
          see: Three green **dust sheets** lie folded, with a brick on top.
          detail: >-
            They are darned, and smell of soap. The tag says: “For things that are finished with and can rest. Keep
            off self. Lost a whole afternoon.”
        - in: [store, early]
          gives: {tool: three green dust sheets}
          reveals: [weakness]
          see: A bundle of green **dust sheets** has been pushed away with a pole.
          detail: >-
            One of the three still has the shape of Mr {keeper.last}’s head and shoulders. A warning is pinned to it: “Do not get under
            these, however tired. You stop.”
    stamp:
      pick:
        - in: [store, early]
          gives: {tool: the hand stamp}
          reveals: [weakness]
          see: A **rubber stamp** has been shut in a sandwich box, with a pair of tongs.
          detail: >-
            It prints CHECKED, and has ink for three goes. The tag says: “Use tongs. Got some on my wrist and could not move
            for looking. I have not been checked. Nobody has checked me.”
        - in: [store, early]
          gives: {tool: the hand stamp}
          reveals: [weakness]
          see: A wooden **hand stamp** lies on a nearly dry red pad.
          detail: >-
            The pad will do for three more prints of CHECKED. Beside it is a strip of Mr {keeper.last}’s skin with the word on, and a note:
            “Could not get on until this was off.”
          tags: [gore]

  # The valuer, and the twist
  - fork: twist
    claimed:
      pick:
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **dead valuer** has been rolled in corrugated card, with one arm out.
          detail: >-
            Eleven names are inked up {valuer.formal}’s arm, and crossed off. The last is a plumber. The tag says: “Struck
            out, but came back. Goods must be claimed by someone who would come for them.”
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **body** in a good raincoat sits under a card marked UNCLAIMED.
          detail: >-
            {valuer.formal}, the valuer, holds an address book with every page turned down. The back of the card explains:
            “Striking out does not take unless you put who would come for you. Gave it two days.”
    receipt:
      pick:
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **body** in a good raincoat kneels in a heap of loose brown tags.
          detail: >-
            {valuer.formal} died searching them. The photographs in {valuer.his} wallet all have a gap in the middle. A
            note is pinned on: “Left without own tag, so nobody knows whose this is. KEEP YOUR RECEIPT.”
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **dead stranger** has one name written all over both hands.
          detail: >-
            The name is {valuer.first} {valuer.last}, the valuer’s own, and it is hard to keep in mind. One cuff says:
            “Take your tag with you when struck out, or they all forget.”
    unwanted:
      pick:
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **dead valuer** lies in the one spot that nobody has swept.
          detail: >-
            {valuer.formal}’s mouth is packed with a contract: all contents to be dumped, no list required. On it, in
            pencil: “Said a wicked thing. Had only to sign for it and say well done.”
        - id: valuer
          in: [early, late]
          mark: body
          tags: [corpses]
          reveals: [twist]
          see: A **body** has been stuffed head first into a dustbin, with no wrapping at all.
          detail: >-
            It is {valuer.formal}, the valuer, the only thing that Mr {keeper.last} ever broke on purpose. The lid is chalked: “Told me
            nobody wants the inventory. LIAR. A signature and one kind word was all I was waiting for.”
