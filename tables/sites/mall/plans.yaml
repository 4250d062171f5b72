plans:
  # A straight run of shops, with the doors at one end and the anchor store at the other.
  - length: short
    columns: [4, 4, 3-4, 2, 3-4, 3, 6-7]
    rows: [3-4, 2, 5-6, 3-5, 3-4, 1-2]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .....xd
          .sssssd
          koasv#A
          ecccccA
          e#u##yA
          .#u##..
    slots:
      e: entrance
      c: concourse
      s: service-corridor
      d: loading-dock
      k: security
      A: department-store
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, record-shop]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, toy-shop, pet-shop, boutique]
      x: [+d, ., "#"]
      y: ["#", "#", +A]

  # Two storeys round one fountain, with a cinema on top.
  - length: short
    columns: [4-6, 2, 2-4, 3-4, 2, 5-6]
    rows: [2, 5-6, 2, 3-4, 2, 4-5]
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
      b: balcony
      s: service-corridor
      d: loading-dock
      k: security
      a: [pharmacy, sports-shop]
      C: cinema
      o: [office, jeweller]
      v: [office, jeweller]
      x: ["#", .]
      y: [+C, .]

  # An L round a lawn, with the anchor store on the corner.
  - length: short
    columns: [5-6, 2, 3-4, 3-4, 4, 4, 3-4]
    rows: [2, 5-6, 3, 4, 2-4, 4]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          dssssAA
          dsavoAA
          xccccc#
          ,,,,,cu
          ,,,,,c#
          _____ek
    slots:
      e: entrance
      c: concourse
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, department-store, cinema]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, toy-shop, pet-shop, amusements]
      x: [., "#"]

  # A pavilion on the street, with the shops under the square.
  - length: short
    columns: [3-5, 4-5, 3, 4, 2, 6-7]
    rows: [3, 2, 2, 4-5, 3-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Street level
        level: 0
        public: true
        grid: |
          .o1kdd
          .o1k2d
          ,eessd
          ,ee,,_
          ,,,,,_
      - name: Lower mall
        level: -1
        public: true
        grid: |
          .a1v..
          .a1v2A
          #ffffA
          ufff#A
          .###.y
    slots:
      e: entrance
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, department-store, cinema]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, record-shop]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, toy-shop, pet-shop, boutique]
      y: [., +A]

  # One storey, with the fountain halfway between a side mall and the anchor store.
  - length: standard
    columns: [4, 3, 2, 4-5, 3, 3-4, 6-7]
    rows: [3-4, 2, 3-4, 2, 3-4, 2, 3, 2]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .....xd
          ..ssssd
          ohswavA
          ohffavA
          mmffccA
          g#ff#uz
          gkee#uz
          .kee...
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, department-store, cinema]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, record-shop]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, boutique, toy-shop, pet-shop]
      h: [toy-shop, pet-shop, salon]
      g: [toilets, amusements, salon]
      w: [walled-shop, "#"]
      x: [+d, ., "#"]
      z: [+A, ., .]

  # A galleria: balconies down both sides of a long well.
  - length: standard
    columns: [4-5, 2, 3-4, 3-4, 4-5, 2, 6]
    rows: [2, 2, 3, 2, 4-5, 2, 4-5]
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
          k##g#1y
      - name: Upper level
        level: 1
        public: true
        grid: |
          .......
          ..u#v2.
          .#u#vb.
          .bbbbbC
          .b^^^bC
          .bbbbbC
          .oojw1.
    slots:
      e: entrance
      c: concourse
      f: fountain-court
      b: balcony
      s: service-corridor
      d: loading-dock
      k: security
      A: supermarket
      C: [cinema, cinema, department-store]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, boutique, record-shop, toy-shop]
      g: [pet-shop, toy-shop]
      j: [amusements, toilets, record-shop]
      w: [walled-shop, "#"]
      y: [+A, "#"]

  # An L, with the fountain in the angle. Lorries go down a ramp to a level underneath.
  - length: standard
    columns: [4-6, 3, 4, 3-4, 3, 2, 6]
    rows: [2, 3, 2, 2, 3-4, 3-4, 4-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .1#a#2y
          .1#a#cA
          gffcccA
          gffcccA
          #ffh##A
          im#h##z
          kee....
      - name: Service level
        level: -1
        grid: |
          .1ppx2.
          .1ppxs.
          .sssss.
          ..ovdd.
          ..ovdd.
          ....dd.
          ....__.
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, department-store, cinema]
      a: [pharmacy, sports-shop]
      g: [amusements, record-shop, salon]
      h: [toy-shop, boutique, pet-shop]
      i: [pet-shop, salon, toilets, "#"]
      p: plant-room
      o: [office, cash-office]
      v: [office, cash-office]
      x: [., ., +p]
      y: [+A, .]
      z: [+A, .]

  # A cross, with an anchor store at each end of the concourse and the dock opposite the doors.
  - length: standard
    columns: [6-7, 3-4, 4, 4, 2, 6-7]
    rows: [5, 2, 2, 3, 3-4, 2, 2-3, 1-3]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .wodd.
          .ssssz
          .avhsA
          BavhsA
          BccccA
          Buek#x
          Buek#.
          y.e...
    slots:
      e: entrance
      c: concourse
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, supermarket]
      B: [department-store, supermarket]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, toy-shop]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, boutique, pet-shop, salon]
      h: [record-shop, pet-shop, amusements, toilets]
      w: [walled-shop, plant-room, .]
      x: [+A, .]
      y: [+B, .]
      z: [+A, .]

  # A circuit round an island of two shops.
  - length: standard
    columns: [6, 3, 4, 3-4, 3, 2, 5-6]
    rows: [4-5, 3, 4-5, 3, 4, 1-3]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          .aohwsd
          Fccccsd
          FmuvcAA
          xmmmmAA
          .keeg..
          ..ee...
    slots:
      e: entrance
      c: concourse
      m: side-mall
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, food-court]
      F: [department-store, food-court]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, jeweller, boutique, record-shop, toy-shop]
      h: [toy-shop, pet-shop, record-shop]
      g: [toilets, amusements, "#"]
      w: [walled-shop, "#"]
      x: ["#", ., +F]

  # A tall mall on a city block, with the offices on the roof.
  - length: standard
    columns: [4-5, 2, 4, 4, 2, 6-7]
    rows: [3, 2, 2, 3-4, 2, 4-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Street level
        level: 0
        public: true
        grid: |
          .1a##d
          .1a#2d
          #ffffs
          kffffB
          #ffffB
          .#ee#B
      - name: Gallery
        level: 1
        public: true
        grid: |
          .1ij#.
          .1ij2.
          #bbbbA
          gb^^bA
          #bbbbA
          .#w##y
      - name: Roof level
        level: 2
        grid: |
          .1ov..
          .1ov2.
          .tttt.
          ......
          ......
          ......
    slots:
      e: entrance
      f: fountain-court
      b: balcony
      s: service-corridor
      t: staff-corridor
      d: loading-dock
      k: security
      A: [department-store, food-court]
      B: [department-store, food-court]
      o: [office, cash-office]
      v: [office, cash-office]
      a: [pharmacy, sports-shop]
      i: [boutique, record-shop, salon]
      j: [toy-shop, pet-shop, "#"]
      g: [toilets, amusements, "#"]
      w: [walled-shop, "#", "#"]
      y: [+A, .]

  # A dog-leg between lawns, with the fountain at the bend.
  - length: standard
    columns: [4-5, 4, 3, 3-4, 2, 4, 6]
    rows: [2, 4-5, 3, 4, 3, 5-7]
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          ...sssd
          ,,hasod
          ,,ffccA
          egff#vA
          emff,,z
          kFFu,,.
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      A: [cinema, food-court]
      F: [cinema, food-court]
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, boutique]
      u: [jeweller, jeweller, jeweller, jeweller, jeweller, amusements, toilets]
      h: [toy-shop, record-shop, walled-shop]
      g: [salon, pet-shop, toy-shop]
      z: [+A, ","]

  # A galleria with a food court upstairs, and a staff corridor behind the upper shops.
  - length: long
    columns: [4, 2, 3, 3, 3-4, 4, 2, 6]
    rows: [2, 2, 3, 2, 4-5, 2, 4-5]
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
          otuj#v2C
          otuj#vCC
          .bbbbbbC
          .b^^^^bF
          .bbbbbbF
          ..#nwq1F
    slots:
      e: entrance
      c: concourse
      f: fountain-court
      b: balcony
      s: service-corridor
      t: staff-corridor
      d: loading-dock
      k: security
      A: supermarket
      C: [cinema, food-court]
      F: [cinema, food-court]
      o: office
      p: plant-room
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, boutique]
      g: [pet-shop, toy-shop, pharmacy]
      h: [pet-shop, record-shop, toy-shop]
      l: [toy-shop, pet-shop, "#"]
      j: [sports-shop, toy-shop, record-shop]
      n: amusements
      q: toilets
      w: [walled-shop, "#"]

  # A T, with an anchor store at each end of the bar and an upper level only over the middle.
  - length: long
    columns: [6, 3, 2, 3, 2, 3, 3, 6]
    rows: [4, 2, 4-5, 2, 3-4, 2, 3, 1-2]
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
          nkkee2lz
          .kkee...
      - name: Upper level
        level: 1
        public: true
        grid: |
          ........
          ........
          .#1oovw.
          .#bbbvw.
          FFb^buu.
          FFbbb2#.
          FFqq#2#.
          ........
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      b: balcony
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, supermarket]
      B: [department-store, supermarket]
      F: food-court
      o: office
      p: plant-room
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, amusements]
      g: [pet-shop, toy-shop]
      h: [boutique, sports-shop, toy-shop]
      l: [toy-shop, record-shop, boutique]
      q: toilets
      w: [walled-shop, "#"]
      x: ["#", .]
      y: [+B, "#"]
      z: [+A, .]
      n: [+B, "#"]

  # A big L with an anchor store at each end, entered in the angle, and a food court over the doors.
  - length: long
    columns: [4-5, 2, 3-4, 2, 4, 3-4, 6-7]
    rows: [2, 5, 2, 3, 2, 3-4, 6]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Lower level
        level: 0
        public: true
        grid: |
          ..ssssd
          w1ashid
          gfffccA
          gfffccA
          #fffekA
          jmm2ekz
          BBB,__.
      - name: Upper level
        level: 1
        public: true
        grid: |
          .......
          .1qtov.
          nbbbFF.
          nb^bFF.
          #bbbFF.
          .uu2...
          .......
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      b: balcony
      s: service-corridor
      t: staff-corridor
      d: loading-dock
      k: security
      A: [department-store, supermarket]
      B: [department-store, supermarket]
      F: food-court
      o: office
      a: [pharmacy, sports-shop]
      v: [jeweller, jeweller, salon]
      u: [jeweller, jeweller, jeweller, jeweller, amusements]
      g: [pet-shop, record-shop]
      h: [boutique, toy-shop]
      i: [sports-shop, pharmacy]
      j: [pet-shop, record-shop]
      n: [boutique, toy-shop, "#"]
      q: toilets
      w: [walled-shop, "#", .]
      z: [+A, .]

  # An H: two rows of shops with the fountain between them, served from a level underneath.
  - length: long
    columns: [4-6, 3, 2, 4-5, 2, 3, 4-6]
    rows: [6, 3-4, 3, 3, 4, 3-4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Mall level
        level: 0
        public: true
        grid: |
          BB,,,AA
          ac1n2mh
          gcfffmi
          jcfffml
          FFeeemk
          FF___qq
      - name: Service level
        level: -1
        grid: |
          __ddd..
          ..1s2..
          .usss..
          .usvv..
          ppsoo..
          .......
    slots:
      e: entrance
      c: concourse
      m: side-mall
      f: fountain-court
      s: service-corridor
      d: loading-dock
      k: security
      A: [department-store, supermarket]
      B: [department-store, supermarket]
      F: food-court
      o: office
      p: plant-room
      a: [pharmacy, sports-shop]
      u: [cash-office, walled-shop]
      v: [cash-office, walled-shop]
      g: [salon, pet-shop, record-shop]
      h: [boutique, toy-shop]
      i: [toy-shop, sports-shop, pharmacy]
      j: [pet-shop, salon, "#"]
      l: [record-shop, boutique, "#"]
      n: toilets
      q: amusements
