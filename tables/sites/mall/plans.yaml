plans:
  # A straight run of shops, with the doors at one end and the anchor store at the other.
  - length: short
    columns: [4, 4, 3-4, 2, 3-4, 3, 7]
    rows: [3-4, 2, 5-6, 4, 3-4, 2]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .....xd
          .sssssd
          koasv#A
          ecccccA
          e#b##yA
          .#b##yz
    slots:
      e: entrance
      c: concourse
      s: service-corridor
      d: loading-dock
      A: department-store
      k: security
      o: office
      v: [jeweller, cash-office]
      a: [pharmacy, sports-shop]
      b: [toy-shop, pet-shop, boutique, record-shop, salon]
      x: [+d, ., "#"]
      y: ["#", "#", +A]
      z: [+A, .]

  # Two storeys round one fountain, with a cinema on top.
  - length: short
    columns: [5-6, 2, 2-3, 3-4, 2, 5-6]
    rows: [2, 5-6, 2, 3-4, 2, 4]
    shafts: {1: stairs}
    floors:
      - name: Lower level
        level: 0
        public: true
        grid: |
          .ssssd
          xaa#sd
          #ffff#
          kffff#
          #ffff#
          .1ee#.
      - name: Upper level
        level: 1
        public: true
        grid: |
          .yyyy.
          .CCCC.
          obbbb#
          ob^^bv
          #bbbb#
          .1^^#.
    slots:
      e: entrance
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      a: [pharmacy, sports-shop]
      b: balcony
      C: cinema
      o: office
      v: jeweller
      x: ["#", .]
      y: [+C, .]

  # One storey, with the fountain halfway between a side mall and the anchor store.
  - length: standard
    columns: [4, 3, 2, 4-5, 3, 3-4, 7]
    rows: [3, 2, 3-4, 2, 3-4, 2, 3, 2]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .....xd
          ..ssssd
          oaswbvA
          oaffbvA
          mmffccA
          g#ff#hA
          gkee#hz
          .kee...
    slots:
      e: entrance
      f: fountain-court
      c: concourse
      m: side-mall
      s: service-corridor
      d: loading-dock
      A: department-store
      k: security
      o: office
      v: [jeweller, cash-office]
      a: [toy-shop, pet-shop, record-shop, salon]
      b: [pharmacy, sports-shop]
      g: [toilets, amusements, salon]
      h: [boutique, toy-shop, record-shop, pet-shop]
      w: [walled-shop, "#"]
      x: [+d, ., "#"]
      z: [+A, .]

  # A galleria: balconies down both sides of a long well.
  - length: standard
    columns: [4, 2, 4, 3-4, 4-5, 2, 7]
    rows: [2, 2, 3, 2, 3-4, 2, 5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Lower level
        level: 0
        public: true
        grid: |
          .sssssd
          .sa##2d
          .sa###d
          .sa#ffA
          ecccffA
          e##gffA
          k##g#1A
      - name: Upper level
        level: 1
        public: true
        grid: |
          .......
          ..i#v2.
          .#i#vb.
          .bbbbbC
          .b^^^bC
          .bbbbbC
          .oojw1z
    slots:
      e: entrance
      c: concourse
      f: fountain-court
      s: service-corridor
      d: loading-dock
      A: supermarket
      k: security
      a: [pharmacy, sports-shop]
      g: [pet-shop, toy-shop, salon]
      b: balcony
      C: cinema
      o: office
      v: jeweller
      i: [boutique, record-shop, salon, toy-shop]
      j: [amusements, toilets, record-shop]
      w: [walled-shop, "#"]
      z: [+C, .]

  # An L, with the fountain in the angle. Lorries go down a ramp to a level underneath.
  - length: standard
    columns: [5-6, 3, 4, 3-4, 3, 2, 6]
    rows: [2, 3, 2, 2, 3, 3-4, 4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .1#a#2A
          .1#a#cA
          gffcccA
          gffcccA
          #ffh##A
          im#h##z
          kee....
      - name: Service level
        level: -1
        grid: |
          .1ppx2#
          .1ppxs#
          .sssss#
          ..ovdd#
          ..ovdd#
          ...#dd#
          ....__.
    slots:
      e: entrance
      m: side-mall
      f: fountain-court
      c: concourse
      A: department-store
      k: security
      a: [pharmacy, sports-shop]
      g: [amusements, record-shop, salon]
      h: [toy-shop, boutique, pet-shop]
      i: [pet-shop, salon, toilets, "#"]
      s: service-corridor
      d: loading-dock
      p: plant-room
      o: office
      v: cash-office
      x: [+p, "#"]
      z: [+A, .]

  # A galleria with a food court upstairs, and a staff corridor behind the upper shops.
  - length: long
    columns: [4, 2, 3, 3, 3-4, 4, 2, 6]
    rows: [2, 2, 3, 2, 3-4, 2, 4-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Lower level
        level: 0
        public: true
        grid: |
          .ssssssd
          ps#a#g2d
          ps#a#ggd
          #s#a#ffA
          eccccffA
          e#h##ffA
          k#h##l1A
      - name: Upper level
        level: 1
        public: true
        grid: |
          .tttttt.
          otij#v2C
          otij#vCC
          .bbbbbbC
          .b^^^^bF
          .bbbbbbF
          ..#nwq1F
    slots:
      e: entrance
      c: concourse
      f: fountain-court
      s: service-corridor
      d: loading-dock
      p: plant-room
      A: supermarket
      k: security
      a: [pharmacy, sports-shop]
      g: [pet-shop, toy-shop, pharmacy]
      h: [salon, pet-shop, record-shop, boutique]
      l: [boutique, toy-shop, "#"]
      b: balcony
      t: staff-corridor
      o: office
      v: [cash-office, jeweller]
      C: cinema
      F: food-court
      i: [boutique, record-shop, salon]
      j: [sports-shop, toy-shop, record-shop]
      n: [amusements, record-shop]
      q: toilets
      w: [walled-shop, "#"]

  # A T, with an anchor store at each end of the bar and an upper level only over the middle.
  - length: long
    columns: [6, 3, 2, 3, 2, 3, 3, 6]
    rows: [4, 2, 4, 2, 3-4, 2, 3, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Lower level
        level: 0
        public: true
        grid: |
          ...pp.xd
          yssssssd
          Ba1gs#hA
          Bafff#hA
          BmfffccA
          B#fff2lA
          Bkkee2lu
          .kkee...
      - name: Upper level
        level: 1
        public: true
        grid: |
          ........
          ........
          .#1oovw.
          .#bbbvw.
          FFb^bjj.
          FFbbb2#.
          FFqq#2#.
          ........
    slots:
      e: entrance
      f: fountain-court
      c: concourse
      m: side-mall
      s: service-corridor
      d: loading-dock
      p: plant-room
      A: department-store
      B: supermarket
      k: security
      a: [pharmacy, sports-shop]
      g: [pet-shop, toy-shop, salon]
      h: [boutique, sports-shop, toy-shop]
      l: [toy-shop, record-shop, boutique]
      b: balcony
      F: food-court
      o: office
      v: jeweller
      q: [toilets, amusements]
      j: [amusements, record-shop, salon]
      w: [walled-shop, "#"]
      x: ["#", .]
      y: [+B, "#"]
      u: [+A, .]
