plans:
  # A small U round a forecourt, with the ballroom upstairs.
  - length: short
    columns: [5-6, 2, 1-2, 3, 1-2, 2, 5-6]
    rows: [4-5, 2, 3, 3-4, 4-5]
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
      v: curio-room
      o: ballroom
      b: [master-bedroom, nursery, blue-bedroom]

  # An H with a terrace between its garden wings, over a crypt.
  - length: short
    columns: [5-6, 2-3, 3-4, 2-3, 5-6]
    rows: [4-5, 2, 3, 4, 3-4]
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
          k,_,x
      - name: Cellars
        level: -1
        grid: |
          ....o
          vuuuo
          v1wwo
          ..ww.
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
      v: strongroom
      w: [wine-cellar, boiler-room]

  # A deep block with state rooms along the terrace, and two pavilions thrown forward.
  - length: standard
    columns: [5-6, 2, 2-3, 3, 2-3, 2, 5-6]
    rows: [3-4, 5, 2, 3, 3, 4-5]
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
      o: ballroom
      b: [blue-bedroom, nursery]
      w: [nursery, blue-bedroom]
      m: master-bedroom
      v: curio-room

  # A tall H, whose crossbar is all hall.
  - length: standard
    columns: [4-5, 2, 2-3, 3, 2-3, 2, 5]
    rows: [4-5, 3, 2, 3, 3, 4-5]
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
      a: drawing-room
      d: dining-room
      h: hall
      b: [billiard-room, library]
      s: study
      g: gallery
      n: [nursery, blue-bedroom]
      m: master-bedroom
      u: undercroft
      w: [wine-cellar, boiler-room]
      o: crypt
      v: strongroom
      x: [priest-hole, .]

  # A former priory on a lake, built round its cloister.
  - length: standard
    columns: [5, 2, 4-5, 4-5, 2, 4-5, 2-3]
    rows: [2-3, 4-5, 2, 3, 3-4, 5-6]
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
          .wwvv..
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
      v: strongroom
      o: crypt

  # A great H on three floors, with a service wing and a family wing.
  - length: long
    columns: [5, 2, 2-3, 3, 2-3, 2, 5]
    rows: [4, 5, 2, 3, 3-4, 5]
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
      n: nursery
      i: landing
      m: master-bedroom
      r: [bathroom, +b]
      b: blue-bedroom
      y: [priest-hole, "#"]
      g: gallery
      u: undercroft
      w: wine-cellar
      z: [boiler-room, .]
      o: crypt
      v: strongroom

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
      l: library
      b: billiard-room
      p: pantry
      s: study
      f: coach-house
      g: gallery
      i: landing
      o: ballroom
      n: nursery
      m: master-bedroom
      w: blue-bedroom
      r: bathroom
      x: [priest-hole, .]
      v: curio-room
