# Chinese for the phrases of bundled/cart-total.yaml.
A coupon is applied after tax, so totals are too high. Fix it and get the tests green.: 优惠券在计税之后才抵扣，所以总价偏高。请修复它，并让测试通过。
an empty cart is free: 空购物车不收钱
adds tax: 加上税款
counts quantities: 按数量计价
takes a coupon off before tax: 先抵扣优惠券再计税
handles an odd coupon: 处理有零头的优惠券
a full coupon leaves nothing to pay: 全额优惠券无需付款
How this shop rounds money. Use it before changing any price calculation.: 本店金额的取整规则。修改任何价格计算之前请先阅读。
Keep money in whole cents. Round once, at the end, to the nearest cent with Math.round.: 金额一律以分为单位。只在最后取整一次，用 Math.round 四舍五入到分。
"Never use Math.floor: it undercharges tax.": 不要用 Math.floor，它会少收税。
Coupons come off before tax: 优惠券在计税之前抵扣
Bug reproduced: 缺陷已复现
All tests pass: 测试全部通过
Read the code: 阅读代码
The source of the total: 计算总价的源码
Reproduce it: 复现缺陷
A failing test run: 一次失败的测试
Patch the total: 修正总价
An applied patch: 一个已应用的补丁
Run the tests: 运行测试
A passing test run: 一次通过的测试
One test is still a cent out, so the rounding is wrong too.: 还有一个测试差一分钱，可见取整也有问题。
Fix rounding: 修正取整
A patch that follows the shop's rule: 一个符合本店规则的补丁
Reading the code first.: 先读代码。
Now I want to see it fail.: 现在我要亲眼看到它失败。
The coupon comes off after tax. That explains it, so I am done.: 优惠券是在计税之后抵扣的。原因找到了，任务完成。
Take the coupon off before tax.: 改成先抵扣优惠券再计税。
Checking the fix.: 验证一下修复。
There is a skill about rounding money.: 有一个关于金额取整的技能。
The rule is the nearest cent, and this rounds down.: 规则是四舍五入到分，这里却是向下取整。
The coupon now comes off before tax, and tax rounds to the nearest cent. All six tests pass.: 现在优惠券在计税之前抵扣，税款四舍五入到分。六个测试全部通过。
