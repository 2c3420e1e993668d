// REQUIRES: playwright
// RUN: spv-opt --canonicalize --convert-arith-to-spirv --convert-func-to-spirv --trace-html=%t.html %s
// RUN: %python %S/Inputs/chain.py 100 100 | %bin/spv-opt --convert-arith-to-spirv --trace-html=%t.long.html -o /dev/null
// RUN: node %S/Inputs/drive_page.js steps,filter,narrow %t.html
// RUN: node %S/Inputs/drive_page.js long,folds,keyboard %t.long.html

func.func @scale(%a: i32, %b: i32) -> i32 attributes {note = "</script><script>document.title = 'taken'</script><!--"} {
  %zero = arith.constant 0 : i32
  %same = arith.addi %a, %zero : i32
  %product = arith.muli %same, %b : i32 // </script><img src=x onerror="document.title = 'taken'">
  %rest = arith.subi %product, %b : i32
  return %rest : i32
}

func.func @other(%a: f32) -> f32 {
  %b = arith.negf %a : f32
  return %b : f32
}
