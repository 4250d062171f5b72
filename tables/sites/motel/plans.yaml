plans:
  # An L, with the office at one end of it and the diner on the road.
  - length: short
    columns: [5, 2, 3, 3, 3, 3, 3, 2-3, 3]
    rows: [5, 2, 3, 3, 4-5, 2]
    floors:
      - name: The motel
        level: 0
        public: true
        grid: |
          mmb#c#oov
          mwwwwwww,
          #wkkkpppz
          awkkkpppz
          rrkkkkddd
          _________
    slots:
      r: reception
      a: room-1
      b: room-3
      c: [room-5, room-7]
      o: suite
      v: lost-property
      w: walkway
      k: car-park
      p: pool
      d: [diner, forecourt]
      m: ["*", ",", "#"]
      z: [+p, ",", "*"]

  # One row on the road, and the owner’s house on the rise behind it.
  - length: short
    columns: [3, 3, 3, 3, 3, 4-5, 5, 2-3]
    rows: [4-5, 5, 2, 3, 3-4, 2]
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
      - name: Under the house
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
      a: room-1
      b: room-3
      w: walkway
      p: pool
      k: car-park
      o: cellar
      v: lost-property

  # A U round the pool, open to the road.
  - length: standard
    columns: [5, 2, 3, 3, 3, 3, 2, 5-6]
    rows: [5, 2, 3, 3, 3, 4-5, 2]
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
      a: room-1
      b: room-3
      l: [laundry, lounge, "*"]
      q: [pump-house, +p, "*"]
      c: room-5
      e: room-7
      o: suite
      w: walkway
      x: back-walk
      p: pool
      z: [+p, "*"]
      k: car-park
      d: diner
      j: kitchen
      v: cold-room

  # A two-storey L with a balcony, and stairs at both ends.
  - length: standard
    columns: [5, 2, 3, 3, 3, 3, 3, 3-5]
    rows: [5, 2, 3, 3, 4-5, 2]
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
      a: room-1
      b: room-3
      c: room-5
      l: [laundry, lounge]
      w: walkway
      k: car-park
      p: pool
      d: [diner, forecourt]
      u: balcony
      e: room-7
      f: room-9
      g: room-11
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
      - name: Under the house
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
      a: room-1
      b: room-3
      c: room-5
      e: [room-7, room-11]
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

  # A motor inn: a two-storey U, with a restaurant in one arm and a filling station on the road.
  - length: long
    columns: [5, 2, 3, 3, 3, 3, 2, 5-6]
    rows: [5, 2, 3, 3, 3, 5, 2]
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
      a: room-1
      b: room-3
      c: room-5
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
      e: room-7
      g: room-9
      s: [crawlway, "#"]
      i: room-11
      o: suite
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
      - name: Under the house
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
      a: room-1
      b: room-3
      c: [room-5, room-7]
      e: room-9
      g: room-11
      s: [crawlway, "#"]
      l: laundry
      x: back-walk
      w: walkway
      j: kitchen
      d: diner
      q: pump-house
      p: pool
      k: car-park
      t: [garage, forecourt]
      y: yard
      h: parlour
      m: owners-bedroom
      o: cellar
      v: lost-property
