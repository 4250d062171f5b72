plans:
  # One classroom range, with the hall across its end and the lab turning the corner.
  - length: short
    columns: [5-7, 2, 4-5, 4-5, 6-8]
    rows: [3-4, 1-2, 4, 2, 4, 1-3]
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
      a: [form-room, maths, geography, art, biology]
      c: caretaker
      g: [gym, hall]
      x: [+g, .]
      b: [form-room, maths, geography]
      e: entrance
      z: [+e, .]
      o: head

  # A small cloistered school.
  - length: short
    columns: [5-7, 2, 2-3, 4, 2, 2, 5-7]
    rows: [5-6, 2, 4-6, 2, 4]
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
    columns: [5-7, 2, 4-5, 4, 5-7]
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
          .ss..
          crrv.
          .rr..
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
      v: [strongroom, caretaker]
      c: [strongroom, caretaker]
      s: [shelter, .]

  # A tall town house of a school, with the hall at the end of a glazed link.
  - length: short
    columns: [4-5, 2, 4-6, 2-4, 6-8]
    rows: [4-5, 2, 4, 2, 1-2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          e1o,,
          ehhhg
          caa,g
          .aa,g
          .zz.y
      - name: Upper floor
        level: 1
        public: true
        grid: |
          v1w..
          uuu..
          .ll..
          .ll..
          .....
    slots:
      e: entrance
      o: head
      h: [corridor, locker-corridor]
      g: [gym, hall]
      y: [+g, .]
      c: caretaker
      a: [chemistry, biology]
      z: [+a, .]
      u: upper-corridor
      l: [chemistry, biology]
      v: [strongroom, staff-room]
      w: [strongroom, staff-room]

  # Four ranges round a quadrangle, all on one floor.
  - length: standard
    columns: [5-6, 2, 2-3, 4, 2, 4, 3-5]
    rows: [5-6, 2, 3-4, 3, 2, 4-5]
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
      b: [library, art, staff-room]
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
      d: [staff-room, art, library, canteen]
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
          ..rr...
          ..rr...
          vdrr.c.
          vddddc.
          .1ss2..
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
      v: [strongroom, caretaker]
      r: boiler-room
      d: duct
      c: [strongroom, caretaker]
      s: [shelter, shelter, .]

  # A finger plan: three teaching wings off one spine, with lawns between.
  - length: standard
    columns: [5-6, 4, 4, 2-3, 2, 2-3, 5-6]
    rows: [3-4, 2, 5-6, 2, 4, 3-4]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          p.dd..c
          l,ddk,b
          l,aak,b
          hhhhkkk
          oetnngg
          .z.ssgg
    slots:
      p: prep-room
      l: [chemistry, biology]
      d: [chemistry, biology]
      a: [form-room, maths, geography]
      c: caretaker
      b: canteen
      h: corridor
      k: locker-corridor
      o: head
      e: entrance
      z: [+e, .]
      s: [shelter, .]
      t: [toilets, nurse]
      n: [library, staff-room]
      g: [gym, hall]

  # A central hall with a gallery round it, and one stair each for boys and girls.
  - length: standard
    columns: [2-3, 3, 2, 4, 4, 2, 2, 3-4]
    rows: [1-3, 3-4, 4-5, 2, 4-5, 1-2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ...gg...
          ..1gg2..
          aahgghbb
          aahhhhbb
          .ttoecc.
          ....z...
      - name: Gallery
        level: 1
        public: true
        grid: |
          ...^^...
          ..1^^2..
          iiu^^ujj
          iiuuuujj
          .vvffww.
          ........
    slots:
      g: hall
      h: [corridor, locker-corridor]
      a: [form-room, maths, geography]
      b: [form-room, maths, geography, canteen]
      t: toilets
      o: head
      e: entrance
      z: [+e, .]
      c: caretaker
      u: upper-corridor
      i: [chemistry, biology]
      j: [chemistry, biology]
      v: [prep-room, nurse]
      f: [library, art]
      w: [prep-room, nurse]

  # Three blocks round a yard: offices, sports and science.
  - length: standard
    columns: [6-7, 4, 4, 3-4, 2, 5-6]
    rows: [3-4, 3, 3, 2-3, 3, 2, 4-5]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *s,,.p
          gm,,kl
          gmqqkl
          g,qqkb
          ,,qq.b
          ahhh,,
          aoec,*
    slots:
      s: [shelter, ","]
      p: prep-room
      g: gym
      m: changing
      k: locker-corridor
      l: [chemistry, biology]
      b: [chemistry, biology]
      q: quad
      h: corridor
      a: [form-room, maths, geography, library, canteen]
      o: head
      e: entrance
      c: caretaker

  # Classrooms stepped down a slope, with the boilers under the middle step.
  - length: standard
    columns: [4-5, 2, 3-4, 2, 3-4, 2, 3, 3-5]
    rows: [5-6, 2, 4, 2, 3-4, 2, 3-4]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          zaa.....
          ehhhbb..
          eoohbb..
          ,,1hkk2.
          ,,,nnkgg
          *,,ddkgg
          **,dd.gg
      - name: Basement
        level: -1
        grid: |
          ........
          ...rr...
          ...rrvv.
          ..1ppp2.
          ...ssww.
          ........
          ........
    slots:
      e: entrance
      z: [+a, ., .]
      a: [form-room, maths, geography]
      b: [form-room, maths, geography, art, canteen]
      o: head
      h: corridor
      k: locker-corridor
      n: [nurse, toilets, staff-room]
      d: [form-room, maths, geography, library, ","]
      g: [gym, hall]
      p: duct
      r: boiler-room
      v: [strongroom, caretaker]
      w: [strongroom, caretaker]
      s: [shelter, .]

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
      v: [strongroom, caretaker]
      p: duct
      c: [strongroom, caretaker]
      s: [shelter, .]

  # An H of two storeys, with the hall behind the crossbar and a later gym on one foot.
  - length: long
    columns: [5-6, 2, 4, 4, 4, 2, 5-6]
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
      i: [chemistry, biology]
      j: [maths, geography, art]
      f: [form-room, geography, library, .]
      s: staff-room
      n: nurse
      v: toilets
      l: [chemistry, biology]
      p: prep-room

  # A three-storey teaching block, with the hall behind and the baths to one side.
  - length: long
    columns: [2, 6, 4, 2, 2, 4, 6-7]
    rows: [6-8, 3, 2, 2, 5, 1-2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,ggg,*
          1bth2c,
          1bth2c,
          hhhhhhw
          .eonnmw
          .z....y
      - name: Middle floor
        level: 1
        public: true
        grid: |
          ..^^^..
          1aii2..
          1aii2..
          kkkkk..
          .dff...
          .......
      - name: Top floor
        level: 2
        public: true
        grid: |
          .......
          1ljj2..
          1ljj2..
          uuuuu..
          .xv....
          .......
    slots:
      g: hall
      b: canteen
      t: toilets
      c: caretaker
      h: corridor
      e: entrance
      z: [+e, .]
      o: head
      n: nurse
      m: changing
      w: pool
      y: [+w, ., .]
      k: locker-corridor
      a: [form-room, maths, geography]
      i: [form-room, maths, geography]
      d: [form-room, maths, geography]
      f: [library, art]
      u: upper-corridor
      l: [chemistry, biology]
      j: [chemistry, biology]
      x: [library, art, staff-room]
      v: [prep-room, strongroom]

  # An L of two storeys round the playing field, with tunnels under both arms.
  - length: long
    columns: [5-6, 2, 4-5, 4, 2, 2, 6-7]
    rows: [3-5, 5-6, 5, 2, 5]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          .1.,,,*
          akt,,,,
          bkqq2,g
          bhhhhhg
          ddoennx
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .1.....
          iuw....
          ju..2..
          juuuu..
          ffml...
      - name: Basement
        level: -1
        grid: |
          .1.....
          .pv....
          rp..2..
          rpppp..
          ..sc...
    slots:
      a: [form-room, maths, geography]
      b: [form-room, maths, geography]
      t: changing
      k: locker-corridor
      h: corridor
      q: quad
      g: [hall, gym]
      x: [+g, +g, .]
      d: canteen
      o: head
      e: entrance
      n: [nurse, staff-room]
      u: upper-corridor
      i: [form-room, maths, geography, biology]
      j: [form-room, maths, geography, biology]
      w: [art, library, .]
      f: [library, art]
      m: [nurse, staff-room]
      l: [toilets, toilets, .]
      p: duct
      r: boiler-room
      v: [strongroom, caretaker]
      c: [strongroom, caretaker]
      s: [shelter, .]
