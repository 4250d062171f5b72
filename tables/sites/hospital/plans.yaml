plans:
  # A cottage hospital in an E
  - length: short
    columns: [5-6, 4, 5-6, 4, 5-6]
    rows: [2-4, 5-6, 2, 4-5, 2]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a,,,b
          a,o,b
          hhhhh
          xcesv
          xce..
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      o: [isolation-ward, mortuary]
      v: [pharmacy, blood-bank]
      c: chapel

  # A cross, with a mortuary under its head
  - length: short
    columns: [4-6, 4, 2, 3, 4, 4-6]
    rows: [6-7, 4, 2, 3, 4-6]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,,xx,,
          ,sh1,,
          aahhbb
          aaeebb
          ,,ee,,
      - name: Basement
        level: -1
        grid: |
          ..oo..
          .vt1..
          .lt...
          .l....
          ......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      t: tunnel
      o: mortuary
      v: [pharmacy, blood-bank]
      l: linen

  # An H, with the chapel on its bar
  - length: standard
    columns: [5, 2, 2-3, 5-6, 3-4, 2-3, 5]
    rows: [3-4, 4-5, 2, 2, 4, 2, 3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          d,,,,,f
          a,,c,,b
          a2,c,,b
          hhhhhhh
          g,,es1x
          g,,e,,x
          n,,_,,x
      - name: Basement
        level: -1
        grid: |
          .......
          ...okk.
          .2.okk.
          .ttttt.
          .vvmz1.
          ...m...
          .......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      d: [day-room, +a]
      f: [sluice, +b]
      c: chapel
      g: [casualty, theatre]
      n: [sterilising, sluice, ","]
      t: tunnel
      o: mortuary
      v: [pharmacy, blood-bank]
      k: [kitchen, records]
      m: boiler-house
      z: [radium-store, linen, .]

  # An E of two storeys, with the theatre upstairs
  - length: standard
    columns: [5, 4, 2, 5-6, 3-4, 2, 5]
    rows: [2-4, 3-4, 2, 2, 5, 1-2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a,,,,,b
          a,,c,,b
          a,,c,2b
          hhhhhhh
          xk1esll
          x..e...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          o.....w
          o..t..w
          o..t.2w
          uuuuuuu
          vy1^n##
          ...^...
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      c: chapel
      k: casualty
      l: [kitchen, records, day-room]
      u: upper-corridor
      o: isolation-ward
      w: [mens-ward, womens-ward, childrens-ward]
      t: theatre
      v: [pharmacy, blood-bank]
      y: [xray, records]
      n: [sterilising, linen]

  # Huts on either side of one long corridor
  - length: standard
    columns: [3, 4-5, 4, 2, 4, 4-5, 3-4]
    rows: [5, 4, 4, 4, 5, 1-2]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,oowttn
          ,,vwgg,
          daahbbb
          ,,shl,,
          xxkeecc
          xx.ee..
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      w: covered-way
      o: [isolation-ward, mortuary]
      t: theatre
      n: [sterilising, sterilising, ","]
      v: [pharmacy, blood-bank]
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      d: [day-room, sluice, +a]
      g: garden
      l: linen
      k: casualty
      c: [chapel, records, ","]

  # A great E, on three floors
  - length: long
    columns: [5, 2, 3, 5-6, 3-4, 3, 5]
    rows: [3-4, 4-6, 2, 2, 4-5, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          d,,,,,f
          a,,c,,b
          a2,c,,b
          hhhhhhh
          xkkes1r
          x..e...
      - name: Upper floor
        level: 1
        public: true
        grid: |
          w.....n
          w..^..t
          w2.^..t
          uuuuuuu
          #yy^q1#
          ...^...
      - name: Basement
        level: -1
        grid: |
          .......
          ...ojj.
          .2.ojj.
          .iiiii.
          .vvmz1.
          ...m...
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      d: [day-room, +a]
      f: [sluice, day-room]
      c: chapel
      k: casualty
      r: records
      u: upper-corridor
      w: [mens-ward, womens-ward, childrens-ward]
      t: theatre
      n: sterilising
      y: xray
      q: linen
      i: tunnel
      o: mortuary
      v: [pharmacy, blood-bank]
      j: kitchen
      m: boiler-house
      z: [radium-store, radium-store, .]

  # Pavilions round a garden, with the mortuary under the chapel
  - length: long
    columns: [3-4, 4, 2, 2, 4, 2, 2, 4, 3-4]
    rows: [1-2, 5, 3, 2, 2, 6]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,,,ccc,,,
          aahcccwbb
          ,,hgg1wd,
          ,sh2g1w,,
          ,shhhhh,,
          nnneekkxx
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .........
          .........
          .....1...
          ...2.1...
          ..uuuuu..
          #yyttrr..
      - name: Basement
        level: -1
        grid: |
          .........
          ..iooo...
          .vizz1...
          .vi2.1...
          .iiiiii..
          .jjmmll..
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward]
      b: [mens-ward, womens-ward, childrens-ward]
      n: [mens-ward, womens-ward, childrens-ward]
      c: chapel
      w: covered-way
      g: garden
      d: [day-room, sluice]
      k: casualty
      u: upper-corridor
      y: [xray, records]
      t: theatre
      r: sterilising
      i: tunnel
      o: mortuary
      v: [pharmacy, blood-bank]
      j: kitchen
      m: boiler-house
      l: [linen, records]
      z: [radium-store, .]
