plans:
  # A small station with its cells behind and a range under them
  - length: short
    columns: [4-5, 2, 3-4, 2, 5-6, 1]
    rows: [5-6, 2, 3-4, 3, 1-2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          cccyy#
          1ppyy#
          seeqqq
          leeqqq
          .ee...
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
    columns: [1, 4, 2, 5-6, 5-6]
    rows: [3-5, 4, 2, 4-5, 1-3]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          #yyyc
          #yyyc
          .seeq
          .s1eq
          ....q
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .....
          .....
          .lgg#
          .l1^#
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

  # A country police house, with a gaol wing running back from it
  - length: short
    columns: [5-6, 2, 3-4, 3-4, 2-4]
    rows: [5, 6-7, 4, 5-6, 2]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          oon**
          cpyy_
          vpl,_
          qees_
          ,____
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      p: cell-passage
      o: holding-tank
      v: [evidence, lost-property]
      l: [evidence, lost-property]
      s: [radio-room, surgeons-room]
      n: [kennels, ","]

  # A river station on a quay, with its tank built out over the water
  - length: short
    columns: [5-6, 2, 3-4, 6-8, 5-6]
    rows: [1-2, 5, 2, 4, 2-4, 2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ~~~~~
          l~~~o
          eeppp
          e1syc
          ...yc
          _____
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .....
          q....
          ggg..
          ^1v..
          .....
          .....
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      p: cell-passage
      o: holding-tank
      l: [lost-property, locker-room]
      s: [radio-room, surgeons-room]
      g: gallery
      v: [evidence, armoury]

  # A civic front, with twin stairs in the hall
  - length: standard
    columns: [5, 2, 5-6, 2, 4-5, 1]
    rows: [5-7, 2-3, 4, 2, 4-5, 1-2]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ccyyy#
          3pyyy#
          kpiss.
          qeeel.
          q1e2l.
          ..e...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ......
          ......
          ......
          agggb.
          a1^2b.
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
      l: [lost-property, locker-room]
      a: [chiefs-office, laboratory]
      b: [canteen, briefing-room]
      t: lower-passage
      o: firing-range
      z: [old-cell, laboratory, .]

  # Three ranges round a yard
  - length: standard
    columns: [5-6, 2, 2, 5-6, 2, 5]
    rows: [5-6, 4, 2, 2, 3, 1-2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          mmyycc
          q2yypo
          qhhhpo
          aeeess
          a1eess
          ..ee..
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ......
          b2....
          bggggv
          dg^^#v
          d1^^##
          ..^^..
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [armoury, records]
      d: [armoury, records]
      m: [garage, garage, .]
      p: cell-passage
      o: holding-tank
      h: corridor
      a: [lost-property, locker-room]
      s: radio-room
      b: [canteen, briefing-room]

  # A deep plot with a side yard, and cells below the street
  - length: standard
    columns: [2, 5, 4, 3-4, 4-6, 1]
    rows: [4-5, 5-6, 2, 4-5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          2ikkn.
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
      v: [evidence, records]
      b: [evidence, records]
      s: [radio-room, surgeons-room]
      i: interview
      k: charge-room
      n: [garage, kennels]
      a: [chiefs-office, canteen, briefing-room]
      p: cell-passage
      o: [firing-range, holding-tank]
      l: [observation, lost-property]
      z: [old-cell, old-cell, .]

  # A cross of gaol wings, on a neck behind the front range
  - length: standard
    columns: [3-5, 4, 2, 4, 3-4, 3-5]
    rows: [5, 5-6, 4-5, 2, 5, 1]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          zoov.n
          cckkyy
          ..pi..
          hhhhhh
          qqeesl
          ..ee..
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      p: cell-passage
      k: charge-room
      o: holding-tank
      v: [evidence, armoury]
      i: interview
      s: [radio-room, surgeons-room]
      l: [lost-property, locker-room]
      n: kennels
      z: [old-cell, .]

  # A wedge in the fork of two roads
  - length: standard
    columns: [5-6, 2, 3-4, 5-6, 2, 5-7]
    rows: [2-3, 2, 2, 2, 2, 2, 2-3]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ___qcc
          _1sqcc
          e1sqcc
          ehhhhh
          eiik2y
          _iik2y
          ___kyy
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ...b..
          .1db..
          ^1db..
          ^gggg.
          ^lla2.
          .lla2.
          ......
      - name: Basement
        level: -1
        grid: |
          ...ooo
          .1zooo
          .1zooo
          .tttt.
          ...v2.
          ...v2.
          ......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      s: [radio-room, surgeons-room]
      i: interview
      k: charge-room
      g: gallery
      a: chiefs-office
      b: [canteen, briefing-room]
      d: [+b, "#"]
      l: [lost-property, locker-room]
      t: lower-passage
      o: firing-range
      v: [evidence, armoury]
      z: [old-cell, .]

  # A tall town house, with its cells under the roof
  - length: standard
    columns: [2, 5-6, 5-6, 2, 6-8]
    rows: [5, 2, 5-6, 1-2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          1sk2y
          hhhhy
          .len_
          ..e._
      - name: Upper floor
        level: 1
        public: true
        grid: |
          1ab2.
          gggg.
          .q^..
          .....
      - name: Top floor
        level: 2
        public: true
        grid: |
          1vo2.
          pppp.
          .cc..
          .....
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      s: [radio-room, surgeons-room]
      k: charge-room
      l: [lost-property, locker-room]
      n: [+e, .]
      g: gallery
      a: [evidence, chiefs-office]
      v: [evidence, chiefs-office]
      b: [canteen, briefing-room]
      p: cell-passage
      o: holding-tank

  # A low suburban station, with a range in a shed across the yard
  - length: standard
    columns: [5-6, 4, 2, 5, 3-4, 5]
    rows: [5-6, 2, 5, 5-6, 4-5]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          esqqb*
          hhhhh*
          ,ipkl,
          ccpyyo
          *vv_no
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      s: [radio-room, surgeons-room]
      b: [chiefs-office, records, +q]
      i: interview
      p: cell-passage
      k: charge-room
      l: [lost-property, locker-room]
      o: firing-range
      v: [evidence, armoury]
      n: [kennels, "_"]

  # A headquarters, with a range under the cell block
  - length: long
    columns: [5, 2, 4, 4, 2, 5-6, 1]
    rows: [5-6, 2-3, 4, 2, 2, 3-4, 1-2]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          cccnyy#
          3ppkyy#
          ipskkm.
          hhhhhh.
          qeeeea.
          q1ee2a.
          ..ee...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          .......
          bbdrrf.
          gggggg.
          jg^^gw.
          j1^^2w.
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
      v: [evidence, laboratory]
      l: [evidence, laboratory]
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
      z: [old-cell, .]

  # A front house and a cell house, with the yard between
  - length: long
    columns: [5, 2, 4-5, 5-7, 2, 5-6]
    rows: [1-2, 4-5, 2, 5, 2-3, 3-4, 3-4]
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
          #1ry3b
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
          #1w...
          ......
      - name: Basement
        level: -1
        grid: |
          ......
          ..lv..
          2tttto
          ..z.to
          ....to
          ....3.
          ......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      g: gallery
      v: [evidence, laboratory]
      l: [evidence, laboratory]
      i: locker-room
      k: charge-room
      s: surgeons-room
      h: corridor
      p: cell-passage
      a: [radio-room, interview]
      r: lost-property
      b: [interview, garage]
      n: kennels
      d: [canteen, briefing-room]
      f: [records, observation]
      j: chiefs-office
      w: [radio-room, records, observation]
      t: lower-passage
      o: firing-range
      z: [old-cell, .]

  # A mansion with two wings round a forecourt, and the yard behind
  - length: long
    columns: [5, 2, 3-4, 5-6, 3-4, 2, 5]
    rows: [5, 2, 5, 6-7, 5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,1nyy2,
          qhhhhhk
          qhselpk
          bh,_,pc
          rr,_,oo
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .1...2.
          agggggf
          add^wwf
          .......
          .......
      - name: Basement
        level: -1
        grid: |
          .1...2.
          .ttttt.
          .uuvz..
          .......
          .......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      p: cell-passage
      k: charge-room
      n: kennels
      s: surgeons-room
      l: [interview, lost-property]
      b: locker-room
      r: [briefing-room, garage]
      o: holding-tank
      g: gallery
      a: chiefs-office
      f: canteen
      d: [radio-room, records]
      w: [radio-room, records]
      t: lower-passage
      u: [evidence, laboratory]
      v: [evidence, laboratory]
      z: [old-cell, observation]

  # A corner station on a three-sided plot by the railway
  - length: long
    columns: [5-6, 2, 2, 3-4, 5-6, 2, 3-4]
    rows: [5, 2, 4, 4, 6-7, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ee1sqqb
          ihhhhhh
          ihllymm
          kp2ny__
          cpoo,,*
          =======
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ^^1dffa
          jgggggg
          jgww...
          #g2....
          .......
          .......
      - name: Basement
        level: -1
        grid: |
          ..1....
          .tt....
          utvv...
          zt2....
          .......
          .......
    slots:
      e: front-hall
      y: yard
      c: cells
      q: squad-room
      h: corridor
      s: surgeons-room
      b: interview
      i: canteen
      l: [lost-property, locker-room]
      m: garage
      k: charge-room
      p: cell-passage
      n: [kennels, +y]
      o: holding-tank
      g: gallery
      d: [records, radio-room]
      a: [records, radio-room]
      f: briefing-room
      j: chiefs-office
      w: [lost-property, locker-room, "#"]
      t: lower-passage
      u: [laboratory, armoury]
      v: [laboratory, armoury]
      z: [old-cell, .]
