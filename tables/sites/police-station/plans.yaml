plans:
  # A small station with its cells behind and a range under them
  - length: short
    columns: [4-5, 2, 3-4, 2, 5-6, 1]
    rows: [5-6, 2, 4, 3-4, 1-2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          cccyy#
          1ppyy#
          seeeqq
          leeeqq
          .eee..
      - name: Basement
        level: -1
        grid: |
          ooo...
          1tt...
          .vv...
          ......
          ......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      v: [evidence, armoury]
      o: firing-range
      t: lower-passage
      p: cell-passage
      s: [radio-room, surgeons-room]
      l: [lost-property, locker-room]

  # A corner house, with a range under the cell wing
  - length: short
    columns: [1, 3-4, 2, 5-7, 5-6]
    rows: [4-5, 3-4, 2, 4-5, 1-2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          #yyyc
          #yyyc
          sseeq
          ss1eq
          ....q
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .....
          .....
          llgg#
          ll1^#
          ....#
      - name: Basement
        level: -1
        grid: |
          ....o
          ...vo
          ..ttt
          ..1..
          .....
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      s: [radio-room, surgeons-room]
      l: [lost-property, locker-room]
      t: lower-passage
      o: firing-range

  # A civic front, with twin stairs in the hall
  - length: standard
    columns: [5, 2, 5-6, 2, 4-5, 1]
    rows: [5-6, 2, 4, 2, 4-5, 1-2]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ccyyy#
          3pyyy#
          kpisss
          qeeell
          q1e2ll
          ..e...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ......
          ......
          ......
          agggbb
          a1^2bb
          ..^...
      - name: Basement
        level: -1
        grid: |
          ......
          3tooo.
          ztooo.
          vt....
          v1....
          ......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      p: cell-passage
      k: charge-room
      i: [interview, records]
      s: [radio-room, surgeons-room]
      l: [locker-room, lost-property]
      a: chiefs-office
      b: [canteen, briefing-room]
      t: lower-passage
      o: firing-range
      z: [old-cell, laboratory, old-cell]

  # Three ranges round a yard
  - length: standard
    columns: [5-6, 2, 2, 5-6, 2, 5]
    rows: [5, 4, 2, 2, 3-4, 1-2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          mmyycc
          q2yypo
          qhhhpo
          aeeees
          a1eees
          ..ee..
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ......
          b2....
          bggggv
          dg^^^v
          d1^^^#
          ..^^..
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      m: [garage, garage, kennels]
      p: cell-passage
      o: holding-tank
      h: corridor
      a: [locker-room, lost-property]
      s: [radio-room, surgeons-room]
      b: [canteen, briefing-room]
      d: [chiefs-office, records, laboratory]

  # A deep plot with a side yard, and cells below the street
  - length: standard
    columns: [2, 5-6, 4, 3-4, 4-5, 1]
    rows: [4-5, 5-6, 2, 4-5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          2ikknn
          qqqyy#
          eeeyy#
          1es__.
      - name: Upper floor
        level: 1
        public: true
        grid: |
          2##...
          gab...
          ggg...
          1^#...
      - name: Basement
        level: -1
        grid: |
          2z..oo
          pcccoo
          pppppp
          1vl...
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      s: [radio-room, surgeons-room]
      i: interview
      k: charge-room
      n: [garage, kennels]
      a: [chiefs-office, canteen, briefing-room]
      b: [records, locker-room]
      p: cell-passage
      o: firing-range
      l: [observation, lost-property]
      z: [old-cell, old-cell, .]

  # A headquarters, with a range under the cell block
  - length: long
    columns: [5, 2, 4-5, 4, 2, 5-6, 1]
    rows: [5-6, 2, 4, 2, 2, 4, 1-2]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          cccnyy#
          3ppkyy#
          ipskkmm
          hhhhhhh
          qeeeeaa
          q1ee2aa
          ..ee...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          .......
          bbdrrff
          ggggggg
          jg^^gww
          j1^^2ww
          ..^^...
      - name: Basement
        level: -1
        grid: |
          ooo....
          3tt....
          ltv....
          .tz....
          .tz....
          .1.....
          .......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      n: [kennels, +y]
      p: cell-passage
      k: charge-room
      i: interview
      s: surgeons-room
      m: garage
      h: corridor
      a: radio-room
      b: canteen
      d: [records, observation]
      r: briefing-room
      f: lost-property
      j: chiefs-office
      w: [locker-room, locker-room, "#"]
      t: lower-passage
      o: firing-range
      l: laboratory
      z: [old-cell, .]

  # A front house and a cell house, with the yard between
  - length: long
    columns: [5, 2, 4-5, 6-7, 2, 5-6]
    rows: [1-2, 4-5, 2, 4-5, 2, 3-4, 3]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          qq....
          qqikks
          2hhhpc
          eeaypc
          eerypb
          e1ry3b
          ..ny#.
      - name: Upper floor
        level: 1
        public: true
        grid: |
          dd....
          ddf...
          2gg...
          ^gj...
          ^gw...
          ^1w...
          ......
      - name: Basement
        level: -1
        grid: |
          ......
          ..lv..
          2tttto
          ...zto
          ....to
          ....3.
          ......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, armoury]
      i: locker-room
      k: charge-room
      s: surgeons-room
      h: corridor
      p: cell-passage
      a: [radio-room, records]
      r: lost-property
      b: interview
      n: kennels
      d: [canteen, briefing-room]
      f: [records, observation]
      j: chiefs-office
      w: [radio-room, records, observation]
      t: lower-passage
      o: firing-range
      l: laboratory
      z: [old-cell, .]
