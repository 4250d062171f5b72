# The sleep study needs these two floors, the stairs and the lift. Every standard and long plan must deal a ward, cells and
# a grow room: where slots swap them, there are as many slots as kinds. A kind listed twice is twice as likely.
plans:
  # A short bar, with reception at one end and the ambulance bay at the other.
  - length: short
    columns: [5-6, 4-5, 2, 3-4, 2, 6-7]
    rows: [4-5, 2, 2, 3-4, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .p1oo.
          rhhhhB
          rkxx2B
          rkxxzB
          y....b
      - name: Basement
        level: -1
        grid: |
          .v1...
          LLlll.
          LL..2.
          LL....
          ......
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      z: [., +B, +x]
      y: [., +r]
      b: [., +B]
      L: laboratory
      v: cold-store

  # A small L round a lawn.
  - length: short
    columns: [2-3, 4, 2, 4-5, 5-6, 3-4]
    rows: [5-6, 2, 2, 4-5, 2, 2, 3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          yrrpo.
          .khhh1
          .kh,,,
          .xh,,,
          BBh,,,
          BB2,,,
          BBz...
      - name: Basement
        level: -1
        grid: |
          ......
          ..lll1
          ..lLL.
          ..lLL.
          ..lv..
          ..2v..
          ......
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      y: [., +r]
      z: [., +B]
      L: laboratory
      v: cold-store

  # A square house, with the ambulance bay built on beside a drive.
  - length: short
    columns: [5-6, 2, 4-5, 4-5, 2]
    rows: [4-5, 2, 4-5, 3, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          o1x..
          hhhh2
          phkBB
          rrzBB
          rr,__
      - name: Basement
        level: -1
        grid: |
          .1...
          .lll2
          LLv..
          LLa..
          .....
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      z: [",", ",", +k]
      L: laboratory
      v: cold-store
      a: [., +L]

  # Two ranges with a narrow waist. The stairs and the lift both come out in the laboratory.
  - length: short
    columns: [3-4, 2, 2, 2, 2, 2, 3-4]
    rows: [6-7, 2, 4-5, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          BBBhwww
          ,y2h11,
          ,pphxx,
          kkrrroo
          ..zzz..
      - name: Basement
        level: -1
        grid: |
          .LLLLa.
          ..2L11.
          ..vvb..
          .......
          .......
    slots:
      r: reception
      h: corridor
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      y: [",", +p]
      z: [., +r]
      L: laboratory
      v: cold-store
      a: [., +L]
      b: [., +v]

  # A bar, with the porch and the ward standing out on either side.
  - length: standard
    columns: [3, 2-3, 4, 5, 4-5, 2, 6]
    rows: [2-3, 4-5, 2, 2, 3, 1-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ..ww...
          oowwpy.
          1hhhhhB
          xxkrg2B
          xxkrggB
          ..,r,,z
      - name: Basement
        level: -1
        grid: |
          GGLL...
          GGLLv..
          1lllllm
          CCCt.2m
          CCCt..m
          CCC....
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      y: [., +p]
      g: [waiting-room, consulting, records]
      z: [., +B]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, kennels, theatre, false-bedroom, false-bedroom]
      m: [morgue, plant-room]

  # An L round a lawn, with the ward at the end of one arm and the ambulance bay at the end of the other.
  - length: standard
    columns: [6-7, 2, 4, 4-5, 2, 6-7]
    rows: [1-3, 4-5, 2, 5, 2, 2, 3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .....w
          goop1w
          rhhhhw
          rhkx,,
          Bh,,,,
          B2,,,,
          Bz....
      - name: Basement
        level: -1
        grid: |
          .....C
          ...t1C
          GllllC
          GlLL..
          mlLL..
          m2v...
          m.v...
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      g: [waiting-room, consulting, .]
      z: [., +B]
      L: laboratory
      C: [cells, grow-room]
      G: [cells, grow-room]
      v: [cold-store, cold-store, false-bedroom]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, kennels, observation]
      m: [morgue, plant-room]

  # A T, entered at the foot.
  - length: standard
    columns: [6-7, 4-5, 2, 4-5, 2, 6-7]
    rows: [4-5, 2, 2, 3, 5-6, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .p1xy.
          whhhhB
          wkho2B
          wkhozB
          ,rrg,,
          ,aa,,,
      - name: Basement
        level: -1
        grid: |
          ..1...
          CllllL
          Ctlv2L
          CtlvLL
          .GGmm.
          ......
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      y: [., +x]
      z: [., +B, +o]
      a: [",", +r]
      g: [waiting-room, consulting, records]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, kennels, false-bedroom, false-bedroom]
      m: [morgue, plant-room]

  # Four low ranges round a garden, which is seen through the back of reception.
  - length: standard
    columns: [6-7, 2, 5-6, 2, 2, 2, 3]
    rows: [4-5, 2, 4, 2, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .1xpp..
          whhhBBB
          whYhBBB
          whYh2BB
          ohrrkkb
          ..zz...
      - name: Basement
        level: -1
        grid: |
          .1t....
          ClllLLL
          ClGlLLL
          ClGl2LL
          ...vvv.
          .......
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      Y: garden
      b: [., ., +k]
      z: [., +r]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, kennels, theatre, morgue, plant-room]

  # Three blocks in steps, with a dog-leg corridor from the front door to the ward.
  - length: standard
    columns: [5-6, 4-5, 2, 2, 3, 6-7]
    rows: [1-2, 4-5, 2, 4, 2, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .....w
          ,,1ppw
          ,,hhhw
          okhxx,
          hhh2,,
          rgBBB,
          a.BBB.
      - name: Basement
        level: -1
        grid: |
          .....C
          ..1ttC
          ..lllC
          LLlee.
          LLl2..
          .vlGG.
          ...GG.
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      g: [waiting-room, consulting, records]
      a: [., +r]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, kennels, kennels]
      e: [false-bedroom, false-bedroom, .]

  # An old house, joined by a passage to a newer block for the ward and the ambulance.
  - length: standard
    columns: [5, 2, 4, 4, 4-5, 2, 2, 3-4]
    rows: [2-3, 4-5, 2, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a....www
          o1xp,www
          hhhhhh2y
          grrk,BBB
          .zz..BBB
      - name: Basement
        level: -1
        grid: |
          .....CCC
          .1..tCCC
          .lllll2.
          mmGGvLLL
          .....LLL
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: office
      x: [staff-room, linen, xray]
      a: [., +o]
      y: [., +w, +B]
      z: [., +r]
      g: [waiting-room, consulting, records]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, kennels, false-bedroom, false-bedroom]
      m: [plant-room, plant-room, morgue]

  # A U round a front lawn, with the ward in one wing and the ambulance bay in the other.
  - length: standard
    columns: [4-5, 2, 5-6, 4, 2, 2, 2-3]
    rows: [5, 2, 5, 3-4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ggopxxa
          1hhhh2B
          wwrkBBB
          ww,,BBB
      - name: Basement
        level: -1
        grid: |
          ..GGmmm
          1llll2.
          CCtvLLL
          CC..LLL
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: [office, office, office, staff-room]
      x: [office, office, office, office, staff-room, linen, xray]
      g: [consulting, kitchen, ., ., ., .]
      a: [., ., +x]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, cold-store, kennels, theatre, false-bedroom, false-bedroom]
      m: [morgue, plant-room, .]

  # A bar with two wings, and a garden between them.
  - length: long
    columns: [6-7, 2, 4, 5-6, 2, 6-7]
    rows: [1-3, 4, 2, 4-5, 2, 2, 3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ...r.y
          oppr1g
          hhhhnn
          ahkYnx
          BhYYnw
          B2YYnw
          Bz,,.w
      - name: Basement
        level: -1
        grid: |
          ...T..
          .ttT1e
          PllllC
          PuLLlC
          muLLlC
          m2vGG.
          m.vGG.
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      n: ward-corridor
      u: tunnel
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: office
      x: [staff-room, linen, xray]
      y: [., +g]
      g: [waiting-room, consulting]
      a: [records, consulting, kitchen]
      Y: garden
      z: [., +B]
      L: laboratory
      C: cells
      G: grow-room
      v: [cold-store, cold-store, observation]
      T: theatre
      t: [cold-store, cold-store, cold-store, cold-store, kennels]
      e: [false-bedroom, false-bedroom, .]
      P: [plant-room, morgue]
      m: [plant-room, morgue]

  # A long T, with the public rooms down the stem and the patients along the bar.
  - length: long
    columns: [6-7, 5, 2, 4-5, 2, 6-7]
    rows: [4-5, 2, 2, 3, 4-5, 5-6]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .x1ff.
          wnnnnB
          wphk2B
          wphkzB
          Yohg..
          Yarr..
      - name: Basement
        level: -1
        grid: |
          ..1tt.
          Cllllm
          CTuq2m
          CTuqmm
          .euLLv
          .GGLL.
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      n: ward-corridor
      u: tunnel
      w: [ward, ambulance-bay]
      B: [ward, ambulance-bay]
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: office
      x: [staff-room, linen, xray]
      f: [kitchen, kitchen, staff-room]
      z: [., +B]
      Y: [garden, ","]
      g: [consulting, records, xray]
      a: [waiting-room, waiting-room, .]
      L: laboratory
      C: cells
      G: grow-room
      v: [cold-store, cold-store, kennels]
      q: [cold-store, cold-store, cold-store, cold-store, cold-store, observation, observation]
      t: [kennels, plant-room]
      m: [morgue, plant-room]
      T: theatre
      e: [false-bedroom, .]

  # An H: a public range and a patients’ range, with a garden on one side of the link and the drive on the other.
  - length: long
    columns: [2-4, 4, 5, 2, 2, 2, 4, 2-4]
    rows: [5, 2, 2, 4, 2, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          wwx1ffBB
          wwnnnnBB
          ,,Yn2,__
          ,,Ynkk__
          .hhhhhh.
          ooprrrgg
          ...zzz..
      - name: Basement
        level: -1
        grid: |
          CCt1vvLL
          CCllllLL
          ..Tu2...
          ..Tuqq..
          .uuuuu..
          mmeGGG..
          ........
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      n: ward-corridor
      u: tunnel
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: office
      x: [staff-room, linen, xray]
      f: [kitchen, records, linen]
      Y: garden
      g: [waiting-room, consulting]
      z: [., +r]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, cold-store, kennels, kennels]
      T: theatre
      q: [observation, false-bedroom, "#"]
      e: [false-bedroom, .]
      m: [morgue, plant-room]

  # A pinwheel, whose corridors run right round the stairs.
  - length: long
    columns: [1-3, 5, 2, 2, 4-5, 2, 2, 4-5]
    rows: [2, 4-5, 2, 2, 3, 2, 5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .www....
          .wwwxff.
          ,annnnBB
          ,ah1pnBB
          ooh1pnBB
          oohhhh2y
          ,,kkrrgg
      - name: Basement
        level: -1
        grid: |
          .CCC....
          .CCC.vv.
          .tllllLL
          .tu1qlLL
          mmu1qlLL
          mmuuul2.
          ..GGGPPP
    slots:
      r: reception
      h: corridor
      l: lower-corridor
      n: ward-corridor
      u: tunnel
      w: ward
      B: ambulance-bay
      p: [pharmacy, security]
      k: [pharmacy, security]
      o: office
      x: [staff-room, linen, xray]
      f: [kitchen, linen]
      a: [records, consulting, staff-room]
      g: waiting-room
      y: [., +B]
      L: [laboratory, cells]
      C: [laboratory, cells]
      G: grow-room
      v: [cold-store, cold-store, observation]
      t: [cold-store, cold-store, cold-store, cold-store, kennels]
      q: [false-bedroom, "#"]
      m: [morgue, theatre]
      P: plant-room
