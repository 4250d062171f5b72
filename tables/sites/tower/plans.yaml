plans:
  # A square tower on a long podium.
  - length: short
    columns: [3-4, 2, 4-5, 2, 2, 4-5, 2, 3-4]
    rows: [2-3, 2, 2, 3, 2, 2-3, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ........
          ..a1##..
          ..a12#..
          ..hhhh..
          ..#bbb..
          ..#bbb..
          ........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .######.
          .#d1###.
          .#d12##.
          .cccccc.
          .cccccc.
          .######.
          .######.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ########
          ###1#ee#
          ###12ee#
          ##jjjj##
          ##jjjj##
          ###jj###
          .######.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo......
          oov1#...
          oov12###
          pppppppp
          ========
          ........
          ........
    slots:
      a: safe-room
      h: sky-lobby
      b: [boardroom, sky-bar, corner-office, gym]
      c: open-plan
      d: copy-room
      j: atrium
      e: [security, chemist, cafe]
      p: terminus
      o: excavation
      v: signal-room

  # A thin slab, with the lift across the lobby from the stairs.
  - length: short
    columns: [5-6, 4, 2, 2, 4-5, 5-6]
    rows: [2-3, 4, 3, 2, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ......
          .a1##.
          .hhhh.
          .##2#.
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ......
          #d1#cc
          #iiicc
          ###2cc
          ......
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .####.
          ##1ee#
          #jjjjj
          ###2##
          ######
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          .....o
          ##1#vo
          pppppp
          ======
          ......
    slots:
      a: safe-room
      h: sky-lobby
      i: lift-lobby
      c: open-plan
      d: copy-room
      j: concourse
      e: [security, chemist, cafe]
      p: terminus
      o: excavation
      v: signal-room

  # A cross, whose arms shorten as it rises.
  - length: short
    columns: [3-4, 4, 2, 2, 2, 4, 3-4]
    rows: [2-3, 2, 2, 3, 2, 2-3, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .......
          ..1##..
          ..12#..
          .ahhhb.
          .a###b.
          ..###..
          .......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ..###..
          ..1##..
          .#12##.
          #diii##
          #d#####
          ..###..
          ..###..
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .#####.
          ##1####
          ##12###
          #ejjjj#
          #ejjjj#
          ##jjjj#
          .#####.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ....ooo
          .v1#ooo
          #v12ooo
          ppppppp
          =======
          .......
          .......
    slots:
      a: safe-room
      h: sky-lobby
      b: corner-office
      i: lift-lobby
      d: copy-room
      j: atrium
      e: [chemist, security, cafe]
      p: terminus
      o: excavation
      v: signal-room

  # A chamfered tower, with a corridor right round the core.
  - length: standard
    columns: [3-4, 2, 2-3, 2, 2, 2, 2, 2-3, 2, 3-4]
    rows: [2, 2-3, 2, 2, 2, 2, 2-3, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ..........
          ...#bbb...
          ..##bbb#..
          ..aa1#h#..
          ..aa12h#..
          ..hhhhh#..
          ...####...
          ..........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ..##cccc..
          .###ccccc.
          .ddiiiicc.
          .ddi1#icc.
          .##i12icc.
          .eeiiii##.
          .ee######.
          ..######..
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .########.
          #####gg###
          #####gg###
          #ff#1#j###
          #ff#12j###
          #jjjjjj###
          ###kkkk###
          .##kkkk##.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ..........
          .......ooo
          .......ooo
          ..vv1#.ooo
          ##vv12#ooo
          xxpppppppp
          xxpppppppp
          xx========
    slots:
      a: safe-room
      h: sky-lobby
      b: [boardroom, sky-bar, corner-office]
      i: lift-lobby
      c: open-plan
      d: copy-room
      e: [tea-room, server-room, washroom, sealed-office]
      j: concourse
      f: [security, chemist]
      g: [chemist, security, "#"]
      k: [cafe, gym]
      p: platform
      o: excavation
      v: signal-room
      x: tunnel-mouth

  # A slab with a stair at each end of its core, and a terrace where it steps back.
  - length: standard
    columns: [5-6, 2, 4, 2, 2, 2, 4-5, 3-4]
    rows: [2-3, 2, 2, 2, 2, 2-3, 3]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ........
          .1a###b.
          .1a#2#b.
          .hhhhhb.
          .##tttt.
          .##tttt.
          ........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ........
          #1d##3cc
          #1d#23cc
          #iiiiicc
          ######cc
          ######cc
          ........
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .######.
          #1###3ee
          #1##23ee
          gjjjjjj#
          g#kkkk##
          g#kkkk##
          g#kkkk##
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          o.......
          o1v##3..
          o1v##3##
          pppppppx
          pppppppx
          =======x
          ........
    slots:
      a: safe-room
      h: sky-lobby
      b: [sky-bar, corner-office, boardroom]
      t: terrace
      i: lift-lobby
      c: open-plan
      d: copy-room
      j: concourse
      k: atrium
      g: car-park
      e: [security, chemist, cafe]
      p: platform
      o: excavation
      v: signal-room
      x: tunnel-mouth

  # A cross on a square podium, over a platform that runs the other way.
  - length: standard
    columns: [3-4, 2, 2-3, 3, 2, 2, 4-5, 3-4]
    rows: [2-3, 4, 2, 2, 2-3, 2, 3-4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ........
          ...haa..
          .bbh11#.
          .bbh2##.
          .bbh###.
          ...###..
          ........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ...ccc..
          ...ccc..
          #ddi11##
          #ddi2#ww
          ###iiiww
          ...###..
          ...###..
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ########
          ###jff##
          #eej11##
          #eej2###
          ###jjj##
          ##kkkkk#
          ##kkkkk#
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ..=pooo.
          ..=pooo.
          ..=p11..
          ..=p2#..
          ..=pvv..
          ..=pvv..
          ..xx....
    slots:
      a: safe-room
      h: sky-lobby
      b: [sky-bar, boardroom, gym]
      i: lift-lobby
      c: open-plan
      d: copy-room
      w: [washroom, tea-room, server-room, "#"]
      j: concourse
      e: [chemist, security]
      f: [security, chemist, sealed-office]
      k: [atrium, cafe]
      p: platform
      o: excavation
      v: signal-room
      x: tunnel-mouth

  # A stepped tower with a ring corridor, over a ticket hall.
  - length: long
    columns: [4, 4, 2, 2, 2, 2, 4-5, 4-5]
    rows: [4-5, 2, 2, 2, 2, 4, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ..bbbtt.
          .ahhhhg.
          .ah1#hg.
          .#h12hg.
          .#hhhh#.
          ........
          ........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .##cccc.
          .diiiic.
          .di1#ic.
          .yi12iw.
          .yiiiiw.
          .#eee##.
          ........
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          nn#ff###
          nnjjjjmm
          nnj1#jmm
          ##j12j##
          #rjjjj##
          #rkkkkk#
          ..kkkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ........
          ......oo
          .qq1#.oo
          vqq12#oo
          vqqqq#oo
          xppppppp
          x=======
    slots:
      a: safe-room
      h: sky-lobby
      b: [sky-bar, boardroom]
      t: terrace
      g: [corner-office, boardroom, gym]
      i: lift-lobby
      c: open-plan
      d: copy-room
      y: [server-room, sealed-office]
      w: [washroom, tea-room]
      e: [tea-room, gym, server-room]
      j: concourse
      n: car-park
      f: security
      m: [chemist, cafe]
      r: [chemist, "#"]
      k: atrium
      q: ticket-hall
      p: platform
      o: excavation
      v: signal-room
      x: tunnel-mouth

  # A slab with cut corners and two stairs, over an island of offices beside the line.
  - length: long
    columns: [2, 3-4, 2, 4, 2, 2, 4-5, 3, 2]
    rows: [2-3, 2, 2, 2, 2, 2-3, 3]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .........
          ..1a##g..
          .#1a2#g#.
          .#hhhhh#.
          .bbbttt#.
          ..bbttt..
          .........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .........
          .c1d#3ww.
          cc1d23ww#
          cciiiiii#
          cccceeyy#
          .ccceeyy.
          .........
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .#######.
          nn1f#3mm#
          nn1f23mm#
          nnjjjjjj#
          nn#kkkrr#
          ###kkkrr#
          .##kkk##.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo.......
          oo1u#3vv.
          oo1u#3vv#
          pppppppxx
          pppppppxx
          =======xx
          .........
    slots:
      a: safe-room
      h: sky-lobby
      g: [corner-office, gym]
      b: [sky-bar, boardroom]
      t: terrace
      i: lift-lobby
      c: open-plan
      d: copy-room
      w: [washroom, gym, server-room]
      e: tea-room
      y: [server-room, sealed-office, boardroom]
      j: concourse
      n: car-park
      f: security
      m: [chemist, cafe]
      r: [cafe, chemist]
      k: atrium
      p: platform
      o: excavation
      u: pump-room
      v: signal-room
      x: tunnel-mouth
