plans:
  # One classroom range, with the hall across its end and the lab turning the corner.
  - length: short
    columns: [5-6, 2, 4-5, 4-5, 6-8]
    rows: [3-4, 1-2, 4, 2, 4, 1-2]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          p....
          laa.g
          laacg
          lhhhg
          bbeog
          bbz.x
    slots:
      p: prep-room
      l: chemistry
      h: [corridor, locker-corridor]
      a: [form-room, maths, geography]
      c: caretaker
      g: [gym, hall]
      x: [+g, .]
      b: [form-room, maths, geography]
      e: entrance
      z: [+e, .]
      o: head

  # A small cloistered school.
  - length: short
    columns: [5-6, 2, 2-3, 4, 2, 2, 5-6]
    rows: [5, 2, 4-5, 2, 4]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .pplll.
          ahhhhgg
          ahqqhgg
          bhhhhgg
          booecc.
    slots:
      p: prep-room
      l: chemistry
      a: [form-room, maths, geography]
      b: [form-room, maths, geography, art, .]
      h: [corridor, locker-corridor]
      q: quad
      g: [gym, hall]
      o: head
      e: entrance
      c: caretaker

  # A board school: a classroom at each end, the hall behind, and a cellar.
  - length: short
    columns: [5-6, 2, 4-5, 4, 5-6]
    rows: [3-4, 3-4, 2, 4, 1-2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .ygg.
          .ygg.
          ahhhb
          a1eob
          w.z.x
      - name: Cellar
        level: -1
        grid: |
          .ssv.
          crrr.
          crrr.
          .1...
          .....
    slots:
      g: [hall, gym]
      y: [+g, .]
      a: [form-room, maths, geography]
      w: [+a, .]
      h: [corridor, locker-corridor]
      b: [form-room, maths, geography]
      x: [+b, .]
      o: head
      e: entrance
      z: [+e, .]
      r: boiler-room
      v: strongroom
      c: caretaker
      s: [shelter, .]

  # Four ranges round a quadrangle, all on one floor.
  - length: standard
    columns: [5-6, 2, 2-3, 4, 2, 4, 3-5]
    rows: [5, 2, 3, 3, 2, 4-5]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .ttbllp
          akkkk..
          akqqhgg
          dkqqhgg
          dhhhhgg
          sooennc
    slots:
      a: [form-room, maths, geography]
      t: [toilets, art, biology, +b]
      b: [library, art]
      d: [form-room, geography, maths]
      l: chemistry
      p: prep-room
      k: locker-corridor
      h: corridor
      q: quad
      g: [gym, hall]
      c: caretaker
      o: head
      n: [staff-room, nurse]
      e: entrance
      s: [shelter, .]

  # A two-storey slab, with the gym across its end.
  - length: standard
    columns: [2, 3-4, 2, 4, 5-6, 2, 7-8]
    rows: [2-3, 3, 2, 3, 2, 1-3]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .aacb..
          1aacb2y
          hhhhhhg
          .ooed.g
          .ooed.g
          ...z..g
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .plll..
          1plll2.
          uuuuuu^
          .fffi.^
          .fffi.^
          ......^
    slots:
      a: [form-room, maths, geography]
      c: caretaker
      b: [canteen, form-room, geography]
      y: [+g, .]
      h: [corridor, locker-corridor]
      g: [gym, hall]
      o: head
      e: entrance
      z: [+e, .]
      d: [staff-room, art, library]
      p: prep-room
      l: chemistry
      u: upper-corridor
      f: [library, biology, art]
      i: [maths, geography, form-room]

  # A U round an open court, with the boilers under one arm.
  - length: standard
    columns: [5-6, 2, 3-4, 4, 2, 4-5, 3-4]
    rows: [4-5, 2, 2, 2-3, 2, 3-4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .ooenn.
          ahhhhgg
          ahqqkgg
          ahqqkgg
          bhqqkm.
          b1,,2m.
      - name: Basement
        level: -1
        grid: |
          .......
          .rrr...
          vrrr...
          vrrr.c.
          .ddddc.
          .1..2s.
    slots:
      o: head
      e: entrance
      n: [staff-room, nurse, library]
      a: [form-room, maths, geography, biology]
      b: [form-room, maths, geography]
      h: corridor
      k: locker-corridor
      q: quad
      g: [gym, hall]
      m: [changing, art, toilets]
      v: strongroom
      r: boiler-room
      d: duct
      c: caretaker
      s: [shelter, shelter, .]

  # Two storeys round a quadrangle, a sports block on its side, and tunnels below.
  - length: long
    columns: [5, 2, 2-3, 4, 2, 4, 6-7]
    rows: [5, 2, 3, 2-3, 2, 4-5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a1bbz.w
          akkkkmw
          dkqqhmw
          dkqqhgg
          fhhhhgg
          fooe2gg
      - name: Upper floor
        level: 1
        public: true
        grid: |
          i1jj...
          iuuuu..
          xu..u..
          xu..u^^
          .uuuu^^
          .ttn2^^
      - name: Basement
        level: -1
        grid: |
          .1rrrv.
          .prrr..
          cp.....
          cp.....
          .pppp..
          ..ss2..
    slots:
      a: [form-room, maths, geography]
      b: [canteen, biology, art]
      z: [+b, .]
      d: [form-room, maths, geography, art]
      f: [library, canteen, form-room, staff-room]
      k: locker-corridor
      h: corridor
      q: quad
      m: changing
      w: pool
      g: gym
      o: head
      e: entrance
      u: upper-corridor
      i: [biology, maths, geography]
      j: [biology, art, library]
      x: [form-room, maths, geography, art, library, staff-room]
      t: [staff-room, nurse]
      n: [toilets, nurse]
      r: boiler-room
      v: strongroom
      p: duct
      c: caretaker
      s: [shelter, .]

  # An H of two storeys, with the hall behind the crossbar and a later gym on one foot.
  - length: long
    columns: [5-6, 2, 4, 4, 3-4, 2, 5-6]
    rows: [4-5, 2-3, 2, 4, 2, 4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a1gg,2b
          akgg,hb
          ckhhhhm
          ckoethm
          dk,,yyy
          dz,,yyy
      - name: Upper floor
        level: 1
        public: true
        grid: |
          i1^^.2p
          iu^^.ul
          juuuuul
          jusnvul
          fu..^^^
          f...^^^
    slots:
      a: [form-room, maths, geography, canteen]
      b: [canteen, art]
      c: [form-room, maths, geography]
      d: [form-room, art, library]
      z: [+d, .]
      g: hall
      k: locker-corridor
      h: corridor
      o: head
      e: entrance
      t: caretaker
      m: changing
      y: [gym, gym, pool]
      u: upper-corridor
      i: [biology, library, art]
      j: [maths, geography, biology]
      f: [form-room, geography, library, .]
      s: staff-room
      n: nurse
      v: toilets
      l: chemistry
      p: prep-room
