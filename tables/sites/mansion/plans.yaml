plans:
  # A small U round a forecourt, with the ballroom upstairs.
  - length: short
    columns: [5-7, 2, 1-2, 3, 1-2, 2, 5-7]
    rows: [4-6, 2, 3, 3-4, 4-6]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,xcccy,
          khhhhhs
          khh1hhs
          dhhhhha
          d,___,a
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          vgggggb
          vg^1^gb
          og^^^g#
          o.....#
    slots:
      h: hall
      c: [conservatory, terrace]
      x: [+c, ","]
      y: [+c, ","]
      k: kitchen
      d: dining-room
      s: study
      a: [drawing-room, library, billiard-room]
      g: gallery
      v: [curio-room, master-bedroom]
      o: [ballroom, chapel]
      b: [curio-room, master-bedroom]

  # An H with a terrace between its garden wings, over a crypt.
  - length: short
    columns: [5-6, 2-3, 4-5, 2-3, 5-6]
    rows: [4-6, 2, 3, 4, 3-5]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          dttta
          dhhha
          d1hha
          khhhs
          y,_,x
      - name: Cellars
        level: -1
        grid: |
          ..v.o
          .uuuo
          .1w.o
          ..w..
          .....
    slots:
      h: hall
      t: [terrace, conservatory]
      d: dining-room
      k: kitchen
      a: [drawing-room, library, billiard-room]
      s: study
      x: [+s, ","]
      u: undercroft
      o: crypt
      v: [strongroom, curio-room]
      w: [wine-cellar, boiler-room]
      y: [+k, ","]

  # A moated tower house, with turrets at opposite corners.
  - length: short
    columns: [2, 3-4, 2, 2, 5-6, 2, 3-4, 2]
    rows: [2, 3-5, 2, 3, 3, 4-5, 2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ~~~~~~~~
          ~kktt,,~
          ~kkhhh,~
          ~~1hhh,~
          ~~hhhss~
          ~zzz_ss~
          ~~~~_~~~
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ........
          .nn.....
          .nnioo..
          ..1ioo..
          ..iiovv.
          .....vv.
          ........
    slots:
      h: hall
      k: kitchen
      t: [terrace, conservatory]
      s: study
      z: [dining-room, library, billiard-room, "~"]
      i: [landing, corridor]
      n: [master-bedroom, nursery, blue-bedroom, sewing-room]
      o: [ballroom, chapel]
      v: [curio-room, strongroom]

  # A low dower house, tied by one long corridor to something in the trees.
  - length: short
    columns: [4-5, 6-7, 3-6, 2, 3-4, 3-4]
    rows: [3-4, 5-6, 2, 4-6, 2-4]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,t,*yv
          kd,ooo
          kqqqoo
          sh,cc*
          z_,xx*
    slots:
      h: hall
      k: kitchen
      d: [dining-room, drawing-room]
      t: [terrace, ","]
      s: study
      z: [+s, ","]
      q: corridor
      c: conservatory
      x: [+c, "*"]
      o: [chapel, ballroom]
      v: [strongroom, curio-room]
      y: [+v, "*"]

  # A deep block with state rooms along the terrace, and two pavilions thrown forward.
  - length: standard
    columns: [5-6, 2, 2-3, 3, 2-3, 2, 5-6]
    rows: [3-5, 5-6, 2, 3, 3, 4-5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,tttyy
          jdddaaa
          kehhhhl
          keh1hhl
          kehhhhl
          #2,_,ss
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          bboooo#
          wgggggm
          wg^1^gm
          wg^^^gm
          #2...vv
    slots:
      t: terrace
      y: [+t, ","]
      j: [pantry, conservatory]
      k: kitchen
      d: dining-room
      a: drawing-room
      e: service
      h: hall
      l: [library, billiard-room]
      s: study
      g: gallery
      o: [ballroom, chapel]
      b: [curio-room, blue-bedroom]
      w: [nursery, master-bedroom, sewing-room]
      m: [nursery, master-bedroom, sewing-room]
      v: [curio-room, blue-bedroom]

  # A tall H, whose crossbar is all hall.
  - length: standard
    columns: [4-6, 2, 2-3, 3, 2-3, 2, 5-7]
    rows: [4-6, 3, 2, 3, 3, 4-6]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          kk,,,cc
          k2ttt3c
          dhhhhha
          dhh1hha
          dhhhhha
          bb,_,ss
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ##.....
          n2...##
          ngggggm
          #g^1^gm
          #g^^^gm
          ##...##
      - name: Cellars
        level: -1
        grid: |
          ...v...
          w2ooo3.
          wuooou.
          .uuuuu.
          ...x...
          .......
    slots:
      k: kitchen
      c: conservatory
      t: terrace
      a: [drawing-room, library]
      d: dining-room
      h: hall
      b: [billiard-room, library, drawing-room]
      s: study
      g: gallery
      n: [nursery, blue-bedroom, sewing-room]
      m: master-bedroom
      u: undercroft
      w: [wine-cellar, boiler-room]
      o: crypt
      v: [strongroom, curio-room]
      x: [priest-hole, .]

  # A former priory on a lake, built round its cloister.
  - length: standard
    columns: [5, 2, 4-5, 4-5, 2, 4-5, 2-3]
    rows: [2-3, 4-6, 2, 3, 3-4, 5-6]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ~~~~~~~
          kddaacc
          keqqqyy
          2ezzq1,
          pezzql*
          gghhhl,
      - name: Cellars
        level: -1
        grid: |
          .......
          .wwv...
          .uuuu..
          2uoou1.
          ..oo...
          .......
    slots:
      k: kitchen
      d: dining-room
      a: [drawing-room, billiard-room]
      c: conservatory
      y: [+c, ","]
      z: ["~", "*"]
      e: service
      q: corridor
      p: pantry
      l: library
      g: coach-house
      h: hall
      u: undercroft
      w: [wine-cellar, boiler-room]
      v: [strongroom, curio-room]
      o: crypt

  # An L round a terrace, with the hall in its elbow.
  - length: standard
    columns: [2, 5-6, 2, 2-3, 4-6, 4-5, 3-4]
    rows: [4-5, 2, 3-4, 4-5, 4-6]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,ssddkk
          _hhhee2
          _hh1tx,
          ,aq,t,,
          *ccy,,*
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .mmnnvv
          .^ggii2
          .^g1...
          .og....
          .oo....
    slots:
      h: hall
      s: study
      d: dining-room
      k: kitchen
      e: service
      t: terrace
      x: [+t, ","]
      a: [drawing-room, library, billiard-room]
      q: corridor
      c: conservatory
      y: [+c, ","]
      g: gallery
      i: landing
      m: [master-bedroom, curio-room]
      n: [nursery, blue-bedroom, sewing-room]
      v: [curio-room, master-bedroom]
      o: [ballroom, chapel]

  # A villa with two pavilions, which a tunnel joins beneath the drive.
  - length: standard
    columns: [5, 2, 4-5, 3, 4-6, 2, 4-5]
    rows: [3-4, 5-6, 3, 2, 4-5, 4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,ttx,*
          ,,dda,,
          ,,hhh,,
          1ehhhq2
          ke,_,qs
          pe,_,cc
      - name: Cellars
        level: -1
        grid: |
          ...v...
          ...oo..
          ...oo..
          1uuuuu2
          ww...bb
          .......
    slots:
      h: hall
      t: terrace
      x: [+t, ","]
      d: dining-room
      a: [drawing-room, billiard-room, library]
      e: service
      q: corridor
      k: kitchen
      p: pantry
      s: study
      c: [conservatory, ","]
      u: undercroft
      o: crypt
      v: strongroom
      w: [wine-cellar, boiler-room]
      b: [wine-cellar, boiler-room, .]

  # A cross, with four wings thrown out from the staircase.
  - length: standard
    columns: [4-5, 5-6, 2, 3, 2, 4-5, 4-5]
    rows: [4, 5-6, 2, 3, 3, 4, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,ccc,*
          ,,aaa,,
          2ehhhlx
          kdh1hls
          kdhhhls
          *,hhh,*
          *,,_,,*
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          ..ooo..
          2igggm.
          #ng1gm.
          #ng^gm.
          ..vvv..
          .......
    slots:
      h: hall
      c: [conservatory, terrace]
      a: drawing-room
      e: service
      k: kitchen
      d: dining-room
      l: [library, billiard-room]
      s: study
      x: [+s, ","]
      g: gallery
      i: landing
      o: [ballroom, chapel]
      n: [nursery, blue-bedroom, sewing-room]
      m: [master-bedroom, curio-room]
      v: [curio-room, master-bedroom]

  # A house that steps along the shore, with its cellars cut in the rock.
  - length: standard
    columns: [4-5, 3-4, 3-4, 3-4, 5, 4-5]
    rows: [4-5, 2, 5-6, 2, 5, 4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          kkp***
          1eee,*
          ,ddhh_
          ,tqqq2
          ~ttaal
          ~~~~cx
      - name: Cellars
        level: -1
        grid: |
          ww....
          1uu...
          ..uoo.
          ..uuu2
          ...vb.
          ......
    slots:
      h: hall
      k: kitchen
      p: pantry
      e: service
      d: dining-room
      t: terrace
      q: corridor
      a: drawing-room
      l: library
      x: [+l, "~"]
      c: [conservatory, "~"]
      u: undercroft
      w: [wine-cellar, boiler-room]
      o: crypt
      v: strongroom
      b: [boiler-room, wine-cellar, .]

  # A great H on three floors, with a service wing and a family wing.
  - length: long
    columns: [5, 2, 2-3, 3, 2-3, 2, 5-6]
    rows: [4-5, 5, 2, 3, 3-4, 5]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          p2tttcc
          kedddaa
          kehhhql
          jeh1hql
          jehhhql
          ff,_,3s
      - name: Upper floor
        level: 1
        public: true
        grid: |
          #2.....
          nimmm##
          ngggggb
          yg^1^gb
          #g^^^gr
          .....3#
      - name: Cellars
        level: -1
        grid: |
          .2.....
          wuzz...
          wuuuuu.
          ..ooou.
          ..ooou.
          ...v.3.
    slots:
      p: pantry
      t: terrace
      c: conservatory
      k: kitchen
      e: service
      d: dining-room
      a: drawing-room
      h: hall
      q: corridor
      l: library
      j: [billiard-room, boiler-room]
      f: coach-house
      s: study
      n: [nursery, blue-bedroom, sewing-room]
      i: landing
      m: master-bedroom
      r: [bathroom, +b]
      b: [blue-bedroom, nursery, sewing-room]
      y: [priest-hole, "#"]
      g: gallery
      u: undercroft
      w: wine-cellar
      z: [boiler-room, .]
      o: crypt
      v: [strongroom, curio-room]

  # A rambling house that has grown sideways from its hall, round a stable yard.
  - length: long
    columns: [2, 2, 3, 2, 2, 4-5, 4-5, 2, 5]
    rows: [3-4, 5, 2, 3, 3-4, 5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,tttty,*
          cccaaddkk
          hhhhhqqek
          hh1hhlbe2
          hhhhhlbep
          ,,_,,s_ff
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .........
          ...oooonn
          gggggiiin
          g^1^gmwi2
          g^^^gmwir
          .....x.vv
    slots:
      t: terrace
      y: [+t, ","]
      c: conservatory
      a: drawing-room
      d: dining-room
      k: kitchen
      h: hall
      q: corridor
      e: service
      l: [library, billiard-room]
      b: [billiard-room, library]
      p: pantry
      s: study
      f: coach-house
      g: gallery
      i: landing
      o: [ballroom, chapel]
      n: [nursery, curio-room, sewing-room]
      m: master-bedroom
      w: blue-bedroom
      r: bathroom
      x: [priest-hole, .]
      v: [curio-room, nursery, sewing-room]

  # A sham castle, with a tower at each corner and a stair turret on each flank.
  - length: long
    columns: [3, 2, 4-5, 2, 3, 2, 4-5, 2, 3]
    rows: [3-4, 2, 3-5, 2, 3-4, 2, 3-4]
    shafts: {1: stairs, 2: stairs, 3: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          kk,ttt,cc
          kkdddaacc
          ,edddaaa,
          2eehhhhh3
          ,ebh1hll,
          ppbhhhlss
          pp,hhh,ss
      - name: Upper floor
        level: 1
        public: true
        grid: |
          nn.....vv
          nnmmooovv
          .immooog.
          2iiggggg3
          .iyg1gzg.
          rry^^^zww
          rr.....ww
    slots:
      h: hall
      k: kitchen
      t: terrace
      c: conservatory
      d: dining-room
      a: drawing-room
      e: service
      b: pantry
      l: billiard-room
      p: coach-house
      s: study
      g: gallery
      i: landing
      m: library
      o: [ballroom, chapel]
      n: [nursery, blue-bedroom, sewing-room]
      r: [blue-bedroom, nursery, sewing-room]
      v: [curio-room, master-bedroom]
      w: [master-bedroom, curio-room]
      y: bathroom
      z: [priest-hole, "#"]

  # An E, with a long porch and a stair tucked into each angle.
  - length: long
    columns: [5, 2, 3, 5-8, 3, 2, 5]
    rows: [3, 6, 2, 3-4, 4-5, 4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,ttx,*
          kddabbc
          keehqqc
          pe1h2ql
          fe,h,ql
          ff,_,ss
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          nnooomm
          nigggg#
          ri1^2gy
          wi.^.gv
          ww...zz
    slots:
      h: hall
      t: terrace
      x: [+t, ","]
      k: kitchen
      d: dining-room
      a: drawing-room
      b: [billiard-room, library]
      c: conservatory
      e: service
      q: corridor
      p: pantry
      l: [library, billiard-room]
      f: coach-house
      s: study
      g: gallery
      i: landing
      n: [nursery, blue-bedroom, sewing-room]
      o: [ballroom, chapel]
      m: master-bedroom
      r: bathroom
      y: [priest-hole, "#"]
      w: [blue-bedroom, nursery, sewing-room]
      v: curio-room
      z: [+v, "#"]
