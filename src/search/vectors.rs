//! Plain code, compiled a second time for processors with wide vector instructions.

/// Runs `work` with AVX2 where there is that. It helps only what is inlined into `work`.
#[inline(always)]
pub(crate) fn on_vectors<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        #[target_feature(enable = "avx2,bmi1,popcnt")]
        fn wide<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        use std::arch::is_x86_feature_detected as has;
        if has!("avx2") && has!("bmi1") && has!("popcnt") {
            // SAFETY: the processor has the instructions that `wide` is compiled for.
            return unsafe { wide(work) };
        }
    }
    work()
}
