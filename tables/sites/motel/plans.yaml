plans:
  # An L, with the office at one end of it and the diner on the road.
  - length: short
    columns: [5, 2, 3, 3, 3, 3, 3, 2-3, 3]
    rows: [5-6, 2, 3, 3-4, 4-5, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          mmb#c#oov
          mwwwwwww,
          #wkkkpppz
          awkkkpppz
          rrkkkkdd,
          _________
    slots:
      r: reception
      a: unit-1
      b: [unit-3, laundry]
      c: [unit-5, unit-7, unit-9, unit-11]
      o: [suite, function-room]
      v: lost-property
      w: walkway
      k: car-park
      p: pool
      d: [diner, forecourt]
      m: ["*", ",", "#"]
      z: [+p, ",", "*"]

  # One row on the road, and the owner’s house on the rise behind it.
  - length: short
    columns: [3, 3-4, 3, 3, 3, 4-5, 5, 2]
    rows: [4-6, 5-6, 2, 3, 3-5, 2]
    shafts: {1: stairs}
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          *****,h1
          #b#a#ryy
          wwwwwww,
          ppkkkk_,
          ppkkkk_*
          ________
      - name: Basement
        level: -1
        grid: |
          .....vo1
          ......o.
          ........
          ........
          ........
          ........
    slots:
      y: yard
      h: parlour
      r: reception
      a: unit-1
      b: [unit-3, laundry]
      w: walkway
      p: pool
      k: car-park
      o: cellar
      v: lost-property

  # One straight block of two storeys, with an outside stair.
  - length: short
    columns: [3-4, 3-4, 3, 3-4, 5-6, 4-6]
    rows: [5-6, 2, 3-4, 3-5, 2]
    shafts: {1: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *a#brd
          1wwwwd
          ,kkkkx
          *kkkzx
          ______
      - name: Upper floor
        level: 1
        public: true
        grid: |
          .c#vo.
          1uuuu.
          ......
          ......
          ......
    slots:
      k: car-park
      z: [+k, ","]
      x: [",", "*", "_"]
      w: walkway
      r: reception
      a: unit-1
      b: [unit-3, laundry]
      d: [diner, garage, yard]
      u: balcony
      c: [unit-5, unit-7, unit-9, unit-11]
      o: suite
      v: lost-property

  # Cabins on a lake shore, with the best one at the end of a pier.
  - length: short
    columns: [3-4, 1-2, 3-4, 1-2, 2, 3-4, 3-4, 2-4]
    rows: [5-6, 2-3, 4-5, 2, 5-6, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          ~~~ooov~
          ~~~~x~~~
          a,b,x,c*
          wwwwwww*
          rrkkkkdd
          ________
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      a: [unit-1, unit-3]
      b: [unit-3, unit-1]
      c: [unit-7, unit-11, unit-5, "*"]
      d: [diner, forecourt, garage]
      o: [suite, function-room]
      v: lost-property

  # A U round the pool, open to the road.
  - length: standard
    columns: [5, 2, 3, 3, 3, 3, 2, 5-6]
    rows: [5, 2, 3-4, 3, 3, 4-5, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          ll#c#eoo
          lwwwwwxo
          bwqppzxv
          #wqppzxj
          awkkkkxj
          rrkkkkdd
          ________
    slots:
      r: reception
      a: unit-1
      b: unit-3
      l: [laundry, lounge, "*"]
      q: [pump-house, +p, "*"]
      c: [unit-5, unit-9]
      e: [unit-7, unit-11]
      o: [suite, function-room]
      w: walkway
      x: back-walk
      p: pool
      z: [+p, "*"]
      k: car-park
      d: diner
      j: kitchen
      v: [cold-room, lost-property]

  # A two-storey L with a balcony, and stairs at both ends.
  - length: standard
    columns: [5, 2, 3, 3, 3, 3, 3, 3-5]
    rows: [5-6, 2, 3-4, 3, 4-5, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          ll#b#c#*
          #wwwwww2
          awkkkppp
          r1kkkppp
          rkkkkkdd
          ________
      - name: Upper floor
        level: 1
        public: true
        grid: |
          oovf#g#.
          ouuuuuu2
          eu......
          #1......
          ........
          ........
    slots:
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9, "#"]
      l: [laundry, lounge]
      w: walkway
      k: car-park
      p: pool
      d: [diner, forecourt]
      u: balcony
      e: [unit-7, unit-11]
      f: [unit-9, unit-5]
      g: [unit-11, unit-7, "#"]
      o: suite
      v: lost-property

  # Two rows facing across the car park, with the owner’s house closing the far end.
  - length: standard
    columns: [2, 5, 3, 3, 3, 3, 4, 4-5]
    rows: [5, 2, 3-4, 3, 2, 5, 3]
    shafts: {1: stairs}
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          _ra#b#*m
          _wwwwwyh
          _kkkppyh
          _kkkppy1
          _xxxxxy,
          _ddc#e,*
          _,,zz,**
      - name: Basement
        level: -1
        grid: |
          .......v
          ......oo
          ......oo
          .......1
          ........
          ........
          ........
    slots:
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9]
      e: [unit-7, unit-11]
      w: walkway
      x: back-walk
      k: car-park
      p: pool
      y: yard
      h: parlour
      m: owners-bedroom
      d: [diner, lounge]
      z: [crawlway, ","]
      o: cellar
      v: lost-property

  # Cabins strung along a boardwalk that climbs into the woods.
  - length: standard
    columns: [2, 3-4, 1-2, 3, 2, 4, 2, 3-4, 5]
    rows: [4-6, 2, 5, 2, 4-5, 4]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          ***c*e*vo
          ***xxxxxo
          *a*bxppp*
          *wwwwwww*
          _kkkrr*l*
          _kkkddjj*
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9]
      e: [unit-7, unit-11]
      p: pool
      l: [laundry, pump-house, "*"]
      d: diner
      j: [kitchen, "*"]
      o: [suite, function-room]
      v: lost-property

  # An island of rooms set back to back, with a walk all round it.
  - length: standard
    columns: [5-6, 2, 3-4, 3, 3-4, 2, 5-7]
    rows: [2, 4-5, 3, 4, 2, 5-6, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          *xxxxx*
          qxc#exo
          pxsssxo
          pwa#bwv
          pwwwww,
          rrkkkdd
          _______
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9, unit-11]
      e: [unit-7, unit-11]
      s: [crawlway, "#"]
      p: pool
      q: [pump-house, laundry, "*"]
      d: [diner, forecourt, garage]
      o: [suite, function-room]
      v: lost-property

  # A truck stop at a crossroads, with a wing of rooms behind the diner.
  - length: standard
    columns: [2, 5-7, 4-5, 2, 4-5, 3-4, 3]
    rows: [3-5, 2, 3-4, 2, 5, 4, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          _*cxe**
          _kxxx,*
          _kaxboo
          _kwwwoo
          _krnnv*
          _ffddjj
          _______
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      a: unit-1
      b: [unit-3, laundry]
      c: [unit-5, unit-9, unit-11]
      e: [unit-7, unit-11, "*"]
      n: lounge
      f: forecourt
      d: diner
      j: kitchen
      o: [function-room, suite]
      v: [cold-room, lost-property]

  # Rooms that step away from the railway like the teeth of a saw, and end at the owner’s house.
  - length: standard
    columns: [4-5, 3, 2, 4, 2, 3-4, 3-4, 3]
    rows: [2, 4-5, 2, 2-3, 2, 3, 2, 4-5]
    shafts: {1: stairs}
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          ========
          ra#,,,**
          wwwb,,,*
          kkwb#,,*
          kkwwwce*
          kkppxce*
          kkppxxx,
          _,,yyhh1
      - name: Basement
        level: -1
        grid: |
          ........
          ........
          ........
          ........
          ........
          .....vv.
          .....oo.
          .....oo1
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      a: unit-1
      b: [unit-3, laundry]
      c: [unit-5, unit-9]
      e: [unit-7, unit-11, "*"]
      p: pool
      y: yard
      h: parlour
      o: cellar
      v: lost-property

  # A motor inn: a two-storey U, with a restaurant in one arm and a filling station on the road.
  - length: long
    columns: [5, 2, 3, 3, 3, 3, 2, 5-6]
    rows: [5, 2, 3-4, 3, 3, 5, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          llb#c#nn
          #wwwwwxn
          awqppzxj
          rwqppzxj
          r1kkkk2d
          tffkkkdd
          ________
      - name: Upper floor
        level: 1
        public: true
        grid: |
          ##gsi#oo
          #uuuuuuo
          eu....uv
          #u....u#
          #1....2#
          ........
          ........
    slots:
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9]
      l: laundry
      n: lounge
      w: walkway
      x: back-walk
      q: pump-house
      p: pool
      z: [+p, "*"]
      j: kitchen
      d: diner
      k: car-park
      f: forecourt
      t: garage
      u: balcony
      e: [unit-7, unit-11]
      g: [unit-9, unit-5]
      s: [crawlway, "#"]
      i: [unit-11, unit-7]
      o: [suite, function-room]
      v: lost-property

  # A roadhouse that grew: a front row, a second row behind the pool, and the house among the trees.
  - length: long
    columns: [4, 3, 3, 3, 3, 2, 3, 4-5, 2]
    rows: [5, 2, 4, 5, 2, 4, 2]
    shafts: {1: stairs}
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          lcseg*mh1
          xxxxxx,hh
          jqpppxyy*
          jb#a#xrr*
          dwwwwww,,
          ddkkkkktt
          _________
      - name: Basement
        level: -1
        grid: |
          ......oo1
          ......oo.
          .......v.
          .........
          .........
          .........
          .........
    slots:
      r: reception
      a: unit-1
      b: unit-3
      c: [unit-5, unit-7]
      e: unit-9
      g: unit-11
      s: [crawlway, "#"]
      l: laundry
      x: back-walk
      w: walkway
      j: kitchen
      d: diner
      q: pump-house
      p: pool
      k: car-park
      t: forecourt
      y: yard
      h: parlour
      m: owners-bedroom
      o: cellar
      v: lost-property

  # A lodge on both banks of a river, with a footbridge to the bedrooms.
  - length: long
    columns: [4, 3, 3-4, 2, 3-4, 3, 3, 4-5]
    rows: [5, 2, 2-3, 5, 2, 5, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          lla#bzc*
          1xxxxxx2
          ~~~x~~~~
          qppwnnjj
          wwwwwwwd
          trrkkkdd
          ________
      - name: Upper floor
        level: 1
        public: true
        grid: |
          voo#esg.
          1uuuuuu2
          ........
          ........
          ........
          ........
          ........
    slots:
      k: car-park
      w: walkway
      x: back-walk
      r: reception
      q: pump-house
      p: pool
      n: lounge
      j: kitchen
      d: diner
      l: laundry
      a: unit-1
      b: unit-3
      c: [unit-5, unit-9]
      u: balcony
      e: [unit-7, unit-11]
      g: [unit-11, unit-7]
      s: [unit-9, unit-5]
      o: suite
      v: lost-property
      t: forecourt
      z: [crawlway, "#"]

  # A motor hotel: a slab of three storeys, with a low restaurant wing thrust out to the road.
  - length: long
    columns: [3, 3-4, 3, 3, 3-4, 4, 2, 4-5]
    rows: [5, 2, 4-5, 5, 4-5, 2]
    shafts: {1: stairs, 2: stairs}
    floors:
      - name: Ground floor
        level: 0
        public: true
        grid: |
          *a#bll2y
          1wwwwwwy
          kkkrrppq
          kkknnj,*
          ff_ddj,*
          ________
      - name: Middle floor
        level: 1
        public: true
        grid: |
          .cse#g2.
          1uuuuuu.
          ........
          ........
          ........
          ........
      - name: Top floor
        level: 2
        public: true
        grid: |
          .i#voo2.
          1xxxxxx.
          ........
          ........
          ........
          ........
    slots:
      k: car-park
      w: walkway
      r: reception
      a: unit-1
      b: unit-3
      l: laundry
      y: yard
      p: pool
      q: [pump-house, +p]
      n: lounge
      j: kitchen
      d: diner
      f: forecourt
      u: balcony
      c: [unit-5, unit-9]
      s: [crawlway, "#"]
      e: [unit-9, unit-5]
      g: [unit-7, unit-11]
      x: back-walk
      i: [unit-11, unit-7]
      o: [suite, function-room]
      v: lost-property
