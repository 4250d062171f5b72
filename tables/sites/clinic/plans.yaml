plans:
  # A short bar, with reception at one end and the ambulance bay at the other.
  - length: short
    columns: [5-6, 4, 2, 3-4, 2, 6-7]
    rows: [4-5, 2, 2, 3-4]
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
      - name: Basement
        level: -1
        grid: |
          .v1...
          LLlll.
          LL..2.
          LL....
    slots:
      p: pharmacy
      o: office
      r: reception
      h: corridor
      B: ambulance-bay
      k: security
      x: [staff-room, linen, xray]
      z: [., +B, +x]
      v: cold-store
      L: laboratory
      l: lower-corridor

  # A small L round a lawn.
  - length: short
    columns: [2-3, 4, 2, 4-5, 5-6, 3-4]
    rows: [5, 2, 2, 4-5, 2, 2, 3]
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
      y: [., +r]
      r: reception
      p: pharmacy
      o: office
      k: security
      h: corridor
      x: [staff-room, linen, xray]
      B: ambulance-bay
      z: [., +B]
      l: lower-corridor
      L: laboratory
      v: cold-store

  # A bar, with the porch and the ward standing out on either side.
  - length: standard
    columns: [3, 2-3, 4, 5, 4-5, 2, 6]
    rows: [2, 4-5, 2, 2, 3, 1-2]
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
          ...r..z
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
      w: ward
      o: office
      p: pharmacy
      y: [., +p]
      h: corridor
      B: ambulance-bay
      x: [staff-room, linen, xray]
      k: security
      r: reception
      g: [waiting-room, consulting, records]
      z: [., +B]
      G: grow-room
      L: laboratory
      v: cold-store
      l: lower-corridor
      m: [morgue, plant-room]
      C: cells
      t: [kennels, observation, theatre, false-bedroom, false-bedroom]

  # An L round a lawn, with the ward at the end of one arm and the ambulance bay at the end of the other.
  - length: standard
    columns: [6, 2, 4, 4-5, 2, 6-7]
    rows: [1-2, 4-5, 2, 5, 2, 2, 3]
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
          .tt.1C
          GllllC
          GlLL..
          mlLL..
          m2v...
          m.v...
    slots:
      w: ward
      g: [waiting-room, records, .]
      o: office
      p: pharmacy
      r: reception
      h: corridor
      k: security
      x: [staff-room, linen, xray]
      B: ambulance-bay
      z: [., +B]
      C: cells
      t: [kennels, observation, theatre]
      G: grow-room
      l: lower-corridor
      L: laboratory
      m: [morgue, plant-room]
      v: cold-store

  # A T, entered at the foot. The laboratory lies under the front door.
  - length: standard
    columns: [6-7, 4-5, 2, 4-5, 2, 6]
    rows: [4-5, 2, 2, 3, 5, 1-2]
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
          ......
      - name: Basement
        level: -1
        grid: |
          ..1...
          Cllllm
          Ctlv2m
          Ctlv.m
          GLLL..
          GLLL..
    slots:
      p: pharmacy
      x: [staff-room, linen, xray]
      y: [., +x]
      w: ward
      h: corridor
      B: ambulance-bay
      k: security
      o: office
      z: [., +B]
      r: reception
      g: [waiting-room, consulting, records]
      C: cells
      l: lower-corridor
      m: [morgue, plant-room]
      t: [kennels, observation, false-bedroom, false-bedroom]
      v: cold-store
      G: grow-room
      L: laboratory

  # A bar with two wings, and a garden between them.
  - length: long
    columns: [6, 2, 4, 5-6, 2, 6-7]
    rows: [2, 4, 2, 4-5, 2, 2, 3]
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
      y: [., +g]
      o: office
      p: pharmacy
      g: [waiting-room, consulting]
      h: corridor
      n: ward-corridor
      a: [records, consulting, kitchen]
      k: security
      Y: garden
      x: [staff-room, linen, xray]
      B: ambulance-bay
      w: ward
      z: [., +B]
      T: [theatre, observation]
      t: [kennels, observation]
      e: [false-bedroom, false-bedroom, .]
      P: [plant-room, morgue]
      l: lower-corridor
      C: cells
      u: tunnel
      L: laboratory
      m: [morgue, plant-room]
      v: cold-store
      G: grow-room

  # A long T, with the public rooms down the stem and the patients along the bar.
  - length: long
    columns: [6-7, 5, 2, 4-5, 2, 6]
    rows: [4-5, 2, 2, 3, 4, 5]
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
      x: [staff-room, linen, xray]
      f: [kitchen, kitchen, staff-room]
      w: ward
      n: ward-corridor
      B: ambulance-bay
      p: pharmacy
      h: corridor
      k: security
      z: [., +B]
      Y: [garden, ","]
      o: office
      g: [consulting, records, xray]
      a: [waiting-room, waiting-room, .]
      r: reception
      t: [kennels, plant-room]
      C: cells
      l: lower-corridor
      m: [morgue, plant-room]
      T: [theatre, kennels]
      u: tunnel
      q: [observation, "#"]
      e: [false-bedroom, .]
      L: laboratory
      v: cold-store
      G: grow-room
