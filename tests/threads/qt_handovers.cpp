// The linker sends Sentei's calls of four functions of Qt 6.4 through here. Each tells ThreadSanitizer the
// order that Qt guarantees, and then calls the real one.

#include <QThreadPool>

#include <sanitizer/tsan_interface.h>

#include <memory>

#define START_FUNCTION "_ZN11QThreadPool5startESt8functionIFvvEEi"
#define START_RUNNABLE "_ZN11QThreadPool5startEP9QRunnablei"
#define WAIT_FOR_DONE "_ZN11QThreadPool11waitForDoneEi"
#define INVOKE                                                                                               \
    "_ZN11QMetaObject16invokeMethodImplEP7QObjectPN9QtPrivate15QSlotObjectBaseEN2Qt14ConnectionTypeEPv"

namespace sentei::test {

using Slot = QtPrivate::QSlotObjectBase;

void realStart(QThreadPool*, QRunnable*, int) asm("__real_" START_RUNNABLE);
bool realWait(QThreadPool*, int) asm("__real_" WAIT_FOR_DONE);
bool realInvoke(QObject*, Slot*, Qt::ConnectionType, void*) asm("__real_" INVOKE);

void startRunnable(QThreadPool* pool, QRunnable* task, int priority) asm("__wrap_" START_RUNNABLE);
void startFunction(QThreadPool* pool, std::function<void()> task, int priority) asm("__wrap_" START_FUNCTION);
bool waitForDone(QThreadPool* pool, int patienceMs) asm("__wrap_" WAIT_FOR_DONE);
bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) asm("__wrap_" INVOKE);

namespace {

/// Runs after it was started, and ends before a wait for its pool does.
class OrderedTask : public QRunnable {
public:
    OrderedTask(QThreadPool* pool, QRunnable* task) : pool_(pool), task_(task) {}

    void run() override {
        __tsan_acquire(this);
        if (pool_->maxThreadCount() == 1) {
            __tsan_acquire(pool_);
        }
        task_->run();
    }

    ~OrderedTask() override {
        task_.reset();
        __tsan_release(pool_);
    }

private:
    QThreadPool* pool_;
    std::unique_ptr<QRunnable> task_;
};

/// Is called, or dropped, after it was posted.
class OrderedSlot : public Slot {
public:
    explicit OrderedSlot(Slot* slot) : Slot(&OrderedSlot::operate), slot_(slot) {}

private:
    static void operate(int operation, Slot* base, QObject* receiver, void** arguments, bool* /*isEqual*/) {
        __tsan_acquire(base);
        auto* self = static_cast<OrderedSlot*>(base);
        if (operation == Call) {
            self->slot_->call(receiver, arguments);
            // Either thread may hold the last reference.
            __tsan_release(base);
        } else if (operation == Destroy) {
            self->slot_->destroyIfLastRef();
            delete self;
        }
    }

    Slot* slot_;
};

} // namespace

void startRunnable(QThreadPool* pool, QRunnable* task, int priority) {
    auto* ordered = new OrderedTask(pool, task);
    __tsan_release(ordered);
    realStart(pool, ordered, priority);
}

void startFunction(QThreadPool* pool, std::function<void()> task, int priority) {
    startRunnable(pool, QRunnable::create(std::move(task)), priority);
}

bool waitForDone(QThreadPool* pool, int patienceMs) {
    const bool isDone = realWait(pool, patienceMs);
    // With no patience it is only a question, which must not hide a race.
    if (isDone && patienceMs != 0) {
        __tsan_acquire(pool);
    }
    return isDone;
}

bool invoke(QObject* receiver, Slot* slot, Qt::ConnectionType type, void* result) {
    Slot* ordered = new OrderedSlot(slot);
    __tsan_release(ordered);
    return realInvoke(receiver, ordered, type, result);
}

} // namespace sentei::test
