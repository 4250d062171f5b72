plans:
  # A point tower with a bay at the front.
  - length: short
    columns: [1-3, 4, 2, 2, 4, 1-3]
    rows: [1-2, 2, 2, 3, 2, 1-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ......
          .a1bb.
          .a12b.
          .hhhb.
          ......
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ......
          .d1cc.
          .d12c.
          cccccc
          cccccc
          ..cc..
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ......
          ee1kk.
          ee12k.
          kkkkkk
          kkkkkk
          .kkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo..vv
          oo1#vv
          oo12vv
          zzzzzz
          ======
          ......
    slots:
      a: safe-room
      b: [boardroom, sky-bar, corner-office, gym]
      h: sky-lobby
      d: copy-room
      c: open-plan
      e: [security, chemist, cafe]
      k: atrium
      o: [excavation, signal-room]
      v: [signal-room, excavation]
      z: terminus

  # A thin slab, with its stairs in the gable.
  - length: short
    columns: [2, 4, 2, 4-6, 3-4, 1-3]
    rows: [1-3, 2, 2, 3, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ......
          1a#b..
          1a2b..
          hhhb..
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ......
          1d#cc.
          1d2cc.
          ccccc.
          ......
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ......
          1e#kk.
          1e2kk.
          kkkkk.
          ...kk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ...oo.
          1v#oo.
          1v2oo.
          zzzzzz
          ======
    slots:
      a: safe-room
      b: [terrace, sky-bar, boardroom, corner-office]
      h: sky-lobby
      d: copy-room
      c: open-plan
      e: [security, chemist, cafe]
      k: atrium
      o: excavation
      v: signal-room
      z: terminus

  # A cross, which loses two arms at the top.
  - length: short
    columns: [4-5, 2, 2, 2, 5-6, 1-3]
    rows: [4, 2, 2, 3, 2, 2-4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .aaa..
          .1h#..
          .1h2b.
          .hhhb.
          ......
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .ccc..
          .1c#..
          d1c2c.
          dcccc.
          .ccc..
          .ccc..
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .kkk..
          .1k#..
          e1k2k.
          ekkkk.
          .kkk..
          .kkk..
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ....o.
          v1##oo
          v1#2oo
          zzzzzz
          ======
          ......
    slots:
      a: safe-room
      h: sky-lobby
      b: [corner-office, sky-bar, gym, terrace]
      c: open-plan
      d: copy-room
      k: atrium
      e: [chemist, security, cafe]
      o: excavation
      v: signal-room
      z: terminus

  # An L on a street corner, where the safe room lies behind the bar.
  - length: short
    columns: [2, 3, 2, 2, 2-4, 2-3]
    rows: [5-6, 2, 2, 4, 3-4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          bbbb..
          bb11..
          bb2#..
          aa....
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          cccccc
          cc11..
          cc2#..
          cc....
          dd....
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          kkkkee
          kk11..
          kk2#..
          kk....
          kk....
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          =pooo.
          =p11..
          =p2#..
          =pvv..
          xx....
    slots:
      b: sky-bar
      a: safe-room
      c: open-plan
      d: copy-room
      k: atrium
      e: [chemist, security, cafe]
      p: platform
      o: excavation
      v: signal-room
      x: tunnel-mouth

  # An eight-sided tower, with a room on every side of the core.
  - length: standard
    columns: [1-3, 2-3, 2, 2, 2, 2, 2, 2-3, 1-3]
    rows: [2-4, 2, 2, 2, 3, 2, 2-4]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ...bbb...
          ..bbbbb..
          .bb1h#bb.
          .aa1h2gg.
          .aahhhgg.
          ..ttttt..
          ...ttt...
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ...ccc...
          ..ccccc..
          .cc1i#cc.
          .dd1i2ww.
          .ddiiiww.
          ..eeeee..
          ...eee...
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ...kkk...
          ..kkkkk..
          .kk1k#kk.
          .mm1k2kk.
          .mmkkkkk.
          ..fffff..
          ...fff...
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          .........
          ooo...vvv
          ooo1##vvv
          ooo1#2vvv
          zzzzzzzzz
          =========
          .........
    slots:
      b: [sky-bar, boardroom]
      h: sky-lobby
      a: safe-room
      g: [corner-office, gym, +t]
      t: terrace
      c: open-plan
      i: lift-lobby
      d: copy-room
      w: [washroom, server-room, sealed-office, +c]
      e: [tea-room, gym]
      k: atrium
      m: [security, chemist]
      f: [cafe, chemist]
      o: [excavation, signal-room]
      v: [signal-room, excavation]
      z: terminus

  # A slab with a stair at each end of its core, and a terrace where it steps back.
  - length: standard
    columns: [5-6, 2, 4, 2, 4, 2, 3-5]
    rows: [1-3, 2, 2, 2-3, 2, 3-4]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .......
          .1a#...
          .1a2...
          .hhhh..
          .bbbt..
          .bbbt..
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .......
          .1d#w3.
          .1d2w3.
          .iiiii.
          .ccccc.
          .ccccc.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .......
          .1e#j3.
          .1e2j3.
          njjjjj.
          nkkkkk.
          nkkkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          o......
          o1v#p3.
          o1v2p3.
          ppppppx
          ======x
          .......
    slots:
      a: safe-room
      h: sky-lobby
      b: [sky-bar, boardroom, gym]
      t: [terrace, terrace, .]
      d: copy-room
      w: [washroom, tea-room, server-room]
      i: lift-lobby
      c: open-plan
      e: [security, chemist]
      j: concourse
      n: [car-park, car-park, .]
      k: atrium
      o: excavation
      v: signal-room
      p: platform
      x: tunnel-mouth

  # A wedge between two streets.
  - length: standard
    columns: [5-6, 2, 4, 2, 4-5, 2-4]
    rows: [1-3, 2, 2, 3, 2, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ......
          g1a...
          g1a2t.
          hhhhtt
          bbbtt.
          bbb...
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ......
          w1d...
          w1d2c.
          iiiccc
          eeccc.
          eec...
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ......
          f1j...
          f1j2m.
          jjjjmm
          kkkkm.
          kkk...
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          o.....
          o1v...
          o1v2..
          zzzzzz
          ======
          ......
    slots:
      g: [corner-office, .]
      a: safe-room
      t: terrace
      h: sky-lobby
      b: [boardroom, sky-bar]
      w: [server-room, washroom]
      d: copy-room
      c: open-plan
      i: lift-lobby
      e: [tea-room, gym, +c, +c]
      f: [security, chemist]
      j: concourse
      m: [cafe, chemist]
      k: atrium
      o: excavation
      v: signal-room
      z: terminus

  # Twin towers on one lobby, joined by bridges.
  - length: standard
    columns: [1-2, 4-5, 2, 4-5, 2, 2, 2, 3-5]
    rows: [1-2, 2, 2, 2-3, 2, 3-4]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ........
          .a1.3#..
          .a1.32..
          .hhhhh..
          .gg.bbb.
          .gg.bbb.
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ........
          .d1.3cc.
          .d1.32c.
          .iiiiic.
          .ee.ccc.
          .ee.ccc.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ........
          .f1.3kk.
          .f1.32k.
          .kkkkkk.
          .mmkkkk.
          .mmkkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo....vv
          oo1u3#vv
          oo1u3#vv
          pppppppx
          =======x
          ........
    slots:
      a: safe-room
      h: sky-lobby
      g: [corner-office, gym, terrace, .]
      b: [sky-bar, boardroom]
      d: copy-room
      c: open-plan
      i: lift-lobby
      e: [tea-room, server-room, washroom, gym]
      f: [security, chemist]
      k: atrium
      m: [cafe, chemist]
      o: [excavation, signal-room]
      v: [signal-room, excavation]
      u: [pump-room, "#"]
      p: platform
      x: tunnel-mouth

  # Two wings round a court, which the lobby fills at street level.
  - length: standard
    columns: [5-6, 2, 4, 2, 4-6, 1-3]
    rows: [1-2, 2, 2, 3, 2, 3-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ......
          .1a#..
          .1a2..
          hhhhh.
          b...t.
          b...t.
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ......
          c1d#e.
          c1d2e.
          ciiii.
          c...w.
          c...w.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          ......
          n1k#m.
          n1k2m.
          nkkkk.
          nkkkr.
          kkkkr.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ......
          o1z#vv
          o1z2vv
          ozzzzz
          o=====
          ......
    slots:
      a: safe-room
      h: sky-lobby
      b: [sky-bar, boardroom, corner-office]
      t: [terrace, gym, .]
      c: open-plan
      d: copy-room
      e: [washroom, server-room, .]
      i: lift-lobby
      w: [tea-room, gym, server-room]
      n: [car-park, car-park, cafe]
      k: atrium
      m: [security, chemist]
      r: [cafe, chemist, +k]
      o: excavation
      z: terminus
      v: signal-room

  # Two blocks, set corner to corner, that overlap at the core.
  - length: standard
    columns: [4-5, 2, 2, 2, 2, 4-6]
    rows: [4-5, 2, 3, 2, 4-5]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          bbbb..
          ah11..
          ahhhh.
          ..2tt.
          ..ttt.
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          cccc..
          di11..
          diiiiw
          ..2iiw
          ..eee.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          kkkk..
          kk11..
          kkjjjm
          ..2jjm
          ..fff.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo..vv
          oo11vv
          zzzzzz
          ======
          ......
    slots:
      b: [boardroom, sky-bar]
      a: safe-room
      h: sky-lobby
      t: [terrace, gym, .]
      c: open-plan
      d: copy-room
      i: lift-lobby
      w: [washroom, server-room, sealed-office]
      e: [tea-room, gym]
      k: atrium
      j: concourse
      m: [security, chemist]
      f: [cafe, chemist]
      o: [excavation, signal-room]
      v: [signal-room, excavation]
      z: terminus

  # A T, whose stem runs back from the line.
  - length: standard
    columns: [4-6, 2, 3, 2, 4-6, 3-4]
    rows: [2-3, 2, 2-3, 2, 2, 4, 1-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .bbbt.
          .bbbt.
          .hhht.
          .1h2..
          .1h#..
          .aa...
          ......
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          ccccw.
          ccccw.
          ciiii.
          .1i2..
          .1i#..
          .dd...
          ......
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          mkkkf.
          mkkkf.
          mkkkk.
          .1k2..
          .1k#..
          .rrr..
          ......
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ......
          =====x
          pppppx
          v1p2..
          v1p#..
          .ooo..
          .ooo..
    slots:
      b: [sky-bar, boardroom, corner-office]
      t: [terrace, terrace, gym, .]
      h: sky-lobby
      a: safe-room
      c: open-plan
      w: [tea-room, washroom, server-room]
      i: lift-lobby
      d: copy-room
      m: [cafe, +k]
      k: atrium
      f: [chemist, cafe]
      r: [security, chemist]
      x: tunnel-mouth
      p: platform
      v: signal-room
      o: excavation

  # A stepped tower with a ring corridor, over a ticket hall.
  - length: long
    columns: [3-5, 4, 2, 2, 2, 2, 4-5, 2-3]
    rows: [4-5, 2, 2, 2, 2, 4, 2-3]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          ..bbbb..
          .ahhhht.
          .ah1#ht.
          .gh12ht.
          .ghhhht.
          ........
          ........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .eecccc.
          .diiiic.
          .di1#ic.
          .yi12iw.
          .yiiiiw.
          ..ssss..
          ........
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .nffmmm.
          nnjjjjr.
          nnj1#jr.
          nnj12jr.
          nnjjjjr.
          .kkkkkk.
          ..kkkk..
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          ........
          .uqq..o.
          .uq1#.oo
          vqq12.oo
          vqqqq.oo
          xppppppp
          x=======
    slots:
      b: [sky-bar, boardroom]
      a: safe-room
      h: sky-lobby
      t: [terrace, terrace, boardroom]
      g: [corner-office, gym]
      e: [tea-room, server-room]
      c: open-plan
      d: copy-room
      i: lift-lobby
      y: [server-room, sealed-office, washroom]
      w: [washroom, tea-room]
      s: [gym, tea-room, .]
      n: car-park
      f: [security, chemist]
      m: [chemist, security]
      j: concourse
      r: cafe
      k: atrium
      u: [signal-room, pump-room]
      q: ticket-hall
      o: excavation
      v: [signal-room, pump-room]
      x: tunnel-mouth
      p: platform

  # A lozenge with two stairs, and a row of plant rooms beside the line.
  - length: long
    columns: [2-3, 3-4, 2, 4, 2, 2, 2, 2-3, 3-4]
    rows: [1-3, 2, 2, 2-3, 2, 3-4, 1-3]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          .........
          ..1a#gg..
          ..1a2gg..
          ..hhhhh..
          .bbbttt..
          .bbbttt..
          .........
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          .........
          .c1d#3ww.
          cc1d23ww.
          cciiiiii.
          cccceeyy.
          .ccceeyy.
          .........
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          .........
          nn1f#3mm.
          nn1f23mm.
          nnjjjjjj.
          nnkkkkrr.
          .nkkkkrr.
          ...kk....
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          oo.......
          oo1u#3vv.
          oo1u#3vv.
          ppppppppx
          ========x
          .........
          .........
    slots:
      a: safe-room
      g: [corner-office, gym]
      h: sky-lobby
      b: [sky-bar, boardroom]
      t: [terrace, terrace, gym]
      c: open-plan
      d: copy-room
      w: [washroom, gym, server-room]
      i: lift-lobby
      e: [tea-room, server-room, washroom]
      y: [server-room, sealed-office, gym, tea-room]
      n: car-park
      f: [security, chemist]
      m: [chemist, security]
      j: concourse
      k: atrium
      r: cafe
      o: excavation
      u: [signal-room, pump-room]
      v: [signal-room, pump-room]
      p: platform
      x: tunnel-mouth

  # An H, with the core in its crossbar.
  - length: long
    columns: [5-6, 2, 4, 2, 2, 5-6, 3-4]
    rows: [1-3, 2, 2, 2-3, 2, 3-4]
    shafts: {1: stairs, 2: lift, 3: stairs}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          g......
          g1a#...
          g1a2...
          hhhhhh.
          b....t.
          b....t.
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          c....e.
          c1d#3e.
          c1d23e.
          ciiiii.
          y....w.
          y....w.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          n....m.
          n1f#3m.
          n1f23m.
          njjjjj.
          rkkkkk.
          rkkkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          o....v.
          o1u#3v.
          o1u23v.
          ppppppx
          ======x
          .......
    slots:
      g: [corner-office, boardroom]
      a: safe-room
      h: sky-lobby
      b: [sky-bar, boardroom, gym]
      t: [terrace, terrace, gym]
      c: open-plan
      e: [tea-room, gym]
      d: copy-room
      i: lift-lobby
      y: [server-room, server-room, sealed-office]
      w: [washroom, server-room, tea-room]
      n: car-park
      m: [chemist, cafe]
      f: security
      j: concourse
      r: [chemist, cafe]
      k: atrium
      o: [excavation, signal-room]
      v: [signal-room, excavation]
      u: pump-room
      p: platform
      x: tunnel-mouth

  # A square tower round a light well, with the lobby at the bottom of it.
  - length: long
    columns: [5-6, 2, 2, 2, 2, 4-6]
    rows: [2, 2, 2, 3-5, 2, 3, 2]
    shafts: {1: stairs, 2: lift}
    floors:
      - name: Upper floors
        level: 3
        haunt: upper
        public: true
        grid: |
          g1aa#.
          g1aa2.
          ghhhht
          .h^^ht
          .hhhht
          .bbbb.
          .bbbb.
      - name: Middle floors
        level: 2
        haunt: middle
        public: true
        grid: |
          c1dd#e
          c1dd2e
          ciiiie
          ci^^iw
          ciiiiw
          cssyy.
          .ssyy.
      - name: Lower floors
        level: 1
        haunt: lower
        public: true
        grid: |
          n1ff#m
          n1ff2m
          nkkkkm
          nkkkkr
          nkkkkr
          kkkkkk
          .kkkk.
      - name: Tunnels
        level: -1
        haunt: tunnels
        public: false
        grid: |
          .1uu#.
          .1uu2.
          .qqqqv
          oqqqqv
          oqqq..
          oppppx
          .====x
    slots:
      g: [corner-office, gym]
      a: safe-room
      h: sky-lobby
      t: [terrace, terrace, boardroom]
      b: [sky-bar, boardroom]
      c: open-plan
      d: copy-room
      e: [tea-room, gym]
      i: lift-lobby
      w: [server-room, gym, tea-room]
      s: [washroom, server-room]
      y: [sealed-office, washroom, server-room]
      n: car-park
      f: security
      m: [chemist, cafe]
      k: atrium
      r: [chemist, cafe]
      u: [signal-room, pump-room]
      q: ticket-hall
      v: [signal-room, pump-room]
      o: excavation
      p: platform
      x: tunnel-mouth
