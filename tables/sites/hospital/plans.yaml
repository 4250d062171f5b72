plans:
  # A cottage hospital in an E
  - length: short
    columns: [5-6, 4-5, 5-6, 4, 5-6]
    rows: [2-4, 5-6, 2, 5, 1-2]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a,,,d
          a,o,b
          hhhhh
          xcesv
          x,e,,
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      o: [isolation-ward, womens-ward]
      b: [isolation-ward, womens-ward]
      d: [+b, ","]
      v: [pharmacy, blood-bank]
      c: chapel

  # A cross, with a mortuary under its head
  - length: short
    columns: [3-6, 4, 2, 3, 4, 3-6]
    rows: [6-7, 4-5, 2, 3, 3-5, 2]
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
          ______
      - name: Basement
        level: -1
        grid: |
          ..oo..
          .vt1..
          .lt...
          .l....
          ......
          ......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, chapel, fracture-ward]
      t: tunnel
      o: mortuary
      v: [pharmacy, blood-bank]
      l: linen

  # An L round the forecourt, with a ward at the end of each arm
  - length: short
    columns: [3, 3, 2, 5, 3-4, 6-9]
    rows: [2-3, 3, 2, 4-5, 6-9]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,oovl*
          ,oovla
          xxhhha
          xxhes,
          _bb__,
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      o: [isolation-ward, pharmacy]
      v: [isolation-ward, pharmacy]
      l: linen

  # A doctor’s villa, with a range of wards built across its garden
  - length: short
    columns: [2-4, 4, 2, 3, 5-6]
    rows: [5, 2-5, 4, 6, 2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          aahbb
          ,,h,*
          ,sh1,
          ,ceex
          ,,___
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .....
          .....
          .vu1.
          .ooo.
          .....
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, childrens-ward, fracture-ward]
      b: [isolation-ward, womens-ward]
      o: [isolation-ward, womens-ward]
      c: [chapel, linen]
      u: upper-corridor
      v: [pharmacy, blood-bank]

  # An H, with the chapel on its bar
  - length: standard
    columns: [5, 2, 2-3, 5-6, 3-4, 2-3, 5]
    rows: [3-4, 4-5, 2, 2, 4-5, 1-2, 3]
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
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      d: [day-room, +a, +a]
      f: [sluice, +b, +b]
      c: chapel
      g: [casualty, theatre]
      n: [sterilising, sluice, ","]
      t: tunnel
      o: [mortuary, boiler-house]
      m: [mortuary, boiler-house]
      v: [pharmacy, blood-bank]
      k: [kitchen, records, .]
      z: [radium-store, linen, .]

  # An E of two storeys, with the theatre upstairs
  - length: standard
    columns: [5, 4, 2, 5-6, 4, 2, 5]
    rows: [1-4, 3-4, 2, 2, 5, 1-2]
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
          xk1es,l
          x,,e,,,
      - name: Upper floor
        level: 1
        public: true
        grid: |
          o.....w
          o..t..w
          o..t.2w
          uuuuuuu
          vy1^n.m
          ...^...
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward]
      b: [mens-ward, womens-ward]
      c: chapel
      k: casualty
      l: [kitchen, day-room]
      u: upper-corridor
      o: [isolation-ward, childrens-ward, fracture-ward]
      w: [isolation-ward, childrens-ward, fracture-ward]
      t: theatre
      v: [pharmacy, records]
      m: [pharmacy, records]
      y: [xray, "#", "#", "#"]
      n: [sterilising, linen, "#", "#"]

  # Huts on either side of one long corridor
  - length: standard
    columns: [3-4, 4-5, 4, 2, 4, 3-5, 3]
    rows: [5, 4, 4-5, 4, 5, 1]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ,oowttn
          ,,vwgg,
          daahbbf
          ,,shl,,
          xxkeecc
          xx,ee,,
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      w: covered-way
      o: [mortuary, isolation-ward]
      t: theatre
      n: [sterilising, ","]
      v: [pharmacy, blood-bank]
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      d: [day-room, sluice, +a]
      f: [+b, ","]
      g: garden
      l: linen
      k: casualty
      c: [chapel, records, ","]

  # A tower of wards on a low podium
  - length: standard
    columns: [3-4, 3-4, 2, 3, 2, 3-4, 3-4]
    rows: [5-6, 1-2, 2, 2, 4-5, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          xxkkk,,
          yy#h1cc
          yy2h1cc
          yyhhhcc
          ,,eees,
          ,,___,,
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .......
          aa#u1bb
          aa2u1bb
          aauuubb
          ..ddl..
          .......
      - name: Top floor
        level: 2
        public: true
        grid: |
          .......
          oo#p1tt
          oo2p1tt
          ooppptt
          ..vvv..
          .......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      k: casualty
      y: [kitchen, records, boiler-house]
      c: chapel
      u: upper-corridor
      p: lobby
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      d: day-room
      l: [+d, "#"]
      o: [isolation-ward, theatre]
      t: [isolation-ward, theatre]
      v: [pharmacy, blood-bank]

  # A cloister round a garden
  - length: standard
    columns: [5, 2, 3-4, 4-5, 2, 3-4, 2]
    rows: [1-2, 5, 2, 4-6, 2, 4, 2, 1]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *,,c,,*
          oolcvv,
          awwwwbb
          awggwbb
          ahhhhbb
          xkkees,
          x,,ee,,
          _______
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      w: covered-way
      g: garden
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      c: chapel
      l: [linen, +c]
      k: casualty
      o: [mortuary, pharmacy]
      v: [mortuary, pharmacy]

  # A sanatorium, stepping down a wooded hill to a lake
  - length: standard
    columns: [6, 4, 4-5, 2, 2, 2-3, 2, 4]
    rows: [2, 4, 2, 4, 2, 4-5, 5]
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          xke,,***
          xkess***
          ahhh,,,*
          aglhttt*
          agbwwwwv
          ,,b,ccwv
          ~~d,,,oo
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      k: casualty
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      g: garden
      l: linen
      t: [kitchen, xray, records]
      w: covered-way
      c: [chapel, day-room, ","]
      v: [pharmacy, blood-bank]
      d: [day-room, sluice, "~"]
      o: [isolation-ward, mortuary]

  # A main block and a fever house, with a garden between and a tunnel beneath
  - length: standard
    columns: [5-6, 2, 3, 4-6, 2, 5]
    rows: [6-8, 4, 2, 4, 6]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *aa,oo
          sh1gwl
          ehhgww
          ekkg2n
          xx,,*n
      - name: Basement
        level: -1
        grid: |
          ......
          mm1v..
          .tttt.
          .jjz2.
          ......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward]
      o: [isolation-ward, childrens-ward, fracture-ward]
      n: [isolation-ward, childrens-ward, fracture-ward]
      g: garden
      w: covered-way
      l: linen
      k: casualty
      t: tunnel
      m: [boiler-house, kitchen, .]
      v: [pharmacy, records]
      j: [pharmacy, records]
      z: [radium-store, .]

  # A great E, on three floors
  - length: long
    columns: [5, 2, 3, 5-6, 3-4, 2-3, 5]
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
          x,,e,,,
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
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      w: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      d: [day-room, +a]
      f: [sluice, +b]
      c: chapel
      k: casualty
      r: records
      u: upper-corridor
      t: theatre
      n: sterilising
      y: xray
      q: linen
      i: tunnel
      o: [mortuary, boiler-house]
      m: [mortuary, boiler-house]
      v: [pharmacy, blood-bank]
      j: kitchen
      z: [radium-store, radium-store, .]

  # Pavilions round a garden, with the mortuary under the chapel
  - length: long
    columns: [3-5, 4, 2, 2, 4, 2, 2, 4, 2-3]
    rows: [1-2, 5, 3, 2, 2, 5-6]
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
          .....1u..
          .q.2.1u..
          .quuuuu..
          .yyttrr..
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
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      n: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      c: chapel
      w: covered-way
      g: garden
      d: [day-room, sluice]
      k: casualty
      u: upper-corridor
      y: [xray, records]
      q: [linen, "#"]
      t: theatre
      r: sterilising
      i: tunnel
      o: [mortuary, boiler-house]
      m: [mortuary, boiler-house]
      v: [pharmacy, blood-bank]
      j: kitchen
      l: [linen, records, .]
      z: [radium-store, .]

  # An old block and a new one, with a bridge over the road and a tunnel under it
  - length: long
    columns: [5, 2, 4-5, 3-4, 5, 2, 5]
    rows: [3-5, 3, 2, 2, 2, 3-4, 1-3]
    shafts: {1: stairs, 2: stairs, 3: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          a,,_,,*
          a1s_y2r
          a1s_y2r
          hhe_ppp
          cce_k3x
          cce_kkx
          ,,,_,,x
      - name: Upper floor
        level: 1
        public: true
        grid: |
          b......
          b1d.n2t
          b1d.n2t
          uuuuuuu
          www.o3.
          www.o#.
          .......
      - name: Basement
        level: -1
        grid: |
          .......
          j1l.v2.
          j1l.v2.
          iiiiii.
          mmz....
          mmz....
          .......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      b: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      w: [mens-ward, womens-ward, childrens-ward, fracture-ward]
      p: lobby
      c: chapel
      k: casualty
      y: [xray, records]
      r: [xray, records]
      u: upper-corridor
      d: day-room
      n: sterilising
      o: [isolation-ward, theatre]
      t: [isolation-ward, theatre]
      i: tunnel
      j: [kitchen, boiler-house]
      m: [kitchen, boiler-house]
      l: [linen, sluice]
      v: [pharmacy, blood-bank]
      z: [radium-store, .]

  # Four pavilions at the corners of a ring of corridor
  - length: long
    columns: [4-7, 2, 2, 3-4, 2, 2, 4-7]
    rows: [1-2, 4, 2, 2, 2-3, 2, 4, 2, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          aa,,,bb
          aagggbb
          ,hhhhh,
          *h1s2h*
          *h1s#h*
          ,hhhhh,
          kkeeexx
          kk___xx
          _______
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ww...oo
          ww...oo
          .uuuuu.
          .u1n2u.
          .u1n#u.
          .uuuuu.
          ttcccyy
          tt...yy
          .......
      - name: Basement
        level: -1
        grid: |
          .......
          .....jj
          .iiiii.
          .i1l2i.
          .i1l#i.
          .iiiii.
          mmvvvzz
          .......
          .......
    slots:
      e: entrance-hall
      x: ambulance-bay
      s: sisters-office
      h: spine
      a: [mens-ward, womens-ward]
      b: [mens-ward, womens-ward]
      g: garden
      k: casualty
      u: upper-corridor
      w: [childrens-ward, isolation-ward, fracture-ward]
      o: [childrens-ward, isolation-ward, fracture-ward]
      n: [sterilising, sluice]
      t: theatre
      c: chapel
      y: [xray, records, day-room]
      i: tunnel
      j: kitchen
      l: linen
      m: boiler-house
      v: [pharmacy, blood-bank]
      z: [radium-store, .]
